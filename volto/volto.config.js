module.exports = {
  addons: ['volto-newssitemap', 'volto-newssitemap-demo'],
};
