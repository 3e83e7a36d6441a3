// Stands in for the font's files in an exported page.
export default '';
