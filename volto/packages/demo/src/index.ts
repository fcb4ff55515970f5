import type { ConfigType } from '@plone/registry';
import { runtimeConfig } from '@plone/volto/runtime_config';

export default function applyConfig(config: ConfigType) {
  config.settings.supportedLanguages = [
    'en',
    'de',
    'es',
    'fr',
    'it',
    'ja',
    'pt-br',
  ];
  // For a backend with plone.app.multilingual, without another build
  config.settings.isMultilingual = 'RAZZLE_MULTILINGUAL' in runtimeConfig;
  return config;
}
