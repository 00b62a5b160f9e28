// Package exchange trades tables with other programs: it imports Universal VTT
// and Tiled maps, and exports Universal VTT.
//
// Each reader makes a sketch, in the file's own squares. One builder then scales,
// clips and repairs any sketch, until it passes the checks of package maps.
//
// The packages in internal know no terrain: tiled reads and paints Tiled's format,
// cells merges tiles into outlines, and markup holds any file to the limits.
package exchange
