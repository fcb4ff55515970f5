// The demo is built from every fresh clone, and this saves most of the time.
module.exports = {
  plugins: (plugins) => plugins,
  modify: (config) => ({
    ...config,
    devtool: false,
    optimization: { ...config.optimization, minimize: false },
  }),
};
