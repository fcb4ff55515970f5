/** Set by Volto's build. */
declare const __SERVER__: boolean;

declare module '*.svg';
