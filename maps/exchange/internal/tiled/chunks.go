package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
)

// readTiles unpacks a tile layer.
func (r *reader) readTiles(raw *layer, l *Layer) error {
	chunks := raw.Chunks
	if len(chunks) == 0 && len(raw.Data.text) > 0 {
		whole := raw.chunk
		whole.Width, whole.Height = cmp.Or(whole.Width, r.Width), cmp.Or(whole.Height, r.Height)
		chunks = []chunk{whole}
	}
	l.cells = &r.cells
	for _, c := range chunks {
		if err := r.readChunk(c, raw.Compression, l); err != nil {
			return maps.Problem{Line: c.line, Cause: fmt.Sprintf("layer %.40q: %v", raw.Name, err)}
		}
	}
	l.leftward = strings.HasPrefix(r.RenderOrder, "left")
	upward := strings.HasSuffix(r.RenderOrder, "up")
	slices.SortStableFunc(l.rows, func(a, b row) int {
		return cmp.Or(compare(a.at.Y, b.at.Y, upward), compare(a.at.X, b.at.X, l.leftward))
	})
	return nil
}

func compare(a, b int, backward bool) int {
	if backward {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

func (r *reader) readChunk(c chunk, compression string, l *Layer) error {
	// narrowest is what a row counts for against the limit, however few tiles it has.
	const narrowest = 16
	switch {
	case max(c.Width, narrowest)*c.Height > float64(markup.MostTiles-r.tiles):
		return markup.ErrTiles
	case min(c.Width, c.Height) < 1 || c.Width != math.Trunc(c.Width) || c.Height != math.Trunc(c.Height):
		return fmt.Errorf("its width and height must be numbers of tiles, not %g and %g", c.Width, c.Height)
	case !markup.Sensible(c.X*r.TileWidth, c.Y*r.TileHeight):
		return fmt.Errorf("it has tiles at (%g, %g), which is too far out to be on any map", c.X, c.Y)
	}
	width, height := int(c.Width), int(c.Height)
	r.tiles += max(width, narrowest) * height
	ids := make([]uint32, width*height)
	if err := r.ids(ids, c.Data, compression); err != nil {
		return err
	}
	for i, gid := range ids {
		if gid&^flips == 0 {
			ids[i] = 0
			continue
		}
		var err error
		if ids[i], err = r.indexOf(gid); err != nil {
			return err
		}
		l.Count++
	}
	for y := range height {
		l.rows = append(l.rows, row{image.Pt(int(c.X), int(c.Y)+y), ids[y*width:][:width]})
	}
	return nil
}

// indexOf finds or makes the cell for a global id. A tile stands on its cell's bottom left corner.
func (r *reader) indexOf(gid uint32) (uint32, error) {
	if i, ok := r.index[gid]; ok {
		return i, nil
	}
	if len(r.cells) > markup.MostParts {
		return 0, fmt.Errorf("the map has more than the limit of %d different tiles", markup.MostParts)
	}
	t, err := r.tile(gid, r.sets, ".")
	if err != nil {
		return 0, err
	}
	size := t.Size
	if t.set.RenderSize == "grid" {
		size = r.out.Grid
	}
	place, shift := t.fit(size, gid)
	r.index[gid] = uint32(len(r.cells))
	r.cells = append(r.cells, &Cell{t, place.Moved(shift).Moved(Point{0, r.TileHeight - size.Y})})
	return r.index[gid], nil
}
