// Volto's tools for its own tests, documentation and releases would double the install.
const UNUSED =
  /coresandbox|cypress|jsdom|release-it|start-server|storybook|stylelint|testing-library|vite|wait-on|^why$/;

function readPackage(manifest) {
  if (manifest.name === '@plone/volto') {
    manifest.devDependencies = Object.fromEntries(
      Object.entries(manifest.devDependencies).filter(
        ([name]) => !UNUSED.test(name),
      ),
    );
  }
  return manifest;
}

module.exports = { hooks: { readPackage } };
