package tiled

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sort"
	"strconv"

	"deadair/maps/exchange/internal/markup"
)

// The top bits of a global id say how its tile is flipped. The fourth is for hexagons.
const (
	flipAcross   = 1 << 31
	flipDown     = 1 << 30
	flipDiagonal = 1 << 29
	flips        = 0xf << 28
)

// tilesets are in the order of their first ids.
type tilesets []*tileset

func sorted(sets []*tileset) tilesets {
	sets = slices.DeleteFunc(sets, func(s *tileset) bool { return s == nil })
	slices.SortStableFunc(sets, func(a, b *tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return sets
}

type tileID struct {
	set *tileset
	id  int
}

// tile returns that with a global id, among the tilesets of a file in the given folder.
func (r *reader) tile(gid uint32, sets tilesets, dir string) (*Tile, error) {
	id := float64(gid &^ flips)
	key := tileID{set: r.missing}
	if n := sort.Search(len(sets), func(i int) bool { return sets[i].FirstGID > id }); n > 0 {
		key = tileID{r.whole(sets[n-1], dir), int(min(id-sets[n-1].FirstGID, id))}
	} else {
		r.fault("Some tiles are in none of the map's tilesets.")
	}
	t := r.known[key]
	if t != nil {
		return t, nil
	}
	t, err := r.newTile(key.set, key.id)
	if err != nil {
		return nil, fmt.Errorf("tile %d of its tileset: %w", key.id, err)
	}
	r.known[key] = t
	return t, nil
}

// whole returns the tileset that a map or a template holds or names.
func (r *reader) whole(set *tileset, dir string) *tileset {
	if set.Source == "" {
		set.dir = dir
		return set
	}
	name := within(dir, set.Source)
	d := r.linked("tileset", name)
	if d == nil {
		return r.missing
	}
	d.dir = path.Dir(name)
	return &d.tileset
}

func (r *reader) newTile(set *tileset, id int) (*Tile, error) {
	raw := cmp.Or(set.Tiles[id], &tile{})
	t := &Tile{
		Class: cmp.Or(raw.Class, raw.Type), Properties: raw.Properties, SharedClass: set.Class, Shared: set.Properties,
		Size: Point{cmp.Or(raw.Width, raw.ImageWidth), cmp.Or(raw.Height, raw.ImageHeight)}, Offset: set.Offset, set: set, id: id,
	}
	if t.Properties == nil {
		t.Properties = set.TileProperties[strconv.Itoa(id)]
	}
	if raw.Image != "" && min(t.Size.X, t.Size.Y) <= 0 {
		t.Size = r.sheet(&raw.picture, set.dir).size
	}
	for _, usual := range []Point{{set.TileWidth, set.TileHeight}, r.out.Grid} {
		if min(t.Size.X, t.Size.Y) < 1 {
			t.Size = usual
		}
	}
	if !markup.Sensible(t.Size.X, t.Size.Y, t.Offset.X, t.Offset.Y, raw.X, raw.Y, set.Margin, set.Spacing, set.Columns) {
		return nil, fmt.Errorf("its size, place or offset is past the limit of %g", markup.Furthest)
	}
	for _, o := range raw.Collision.Objects {
		o.GID = 0 // or a tile could hold itself
		shape, err := r.place(o, nil, "", Point{})
		if err != nil {
			return nil, err
		}
		t.Shapes = append(t.Shapes, shape)
	}
	return t, nil
}

// fit returns what takes a tile's pixels to a box at the origin, flipped as a global
// id says, and how far its tileset's offset then shifts it.
func (t *Tile) fit(box Point, gid uint32) (place Transform, shift Point) {
	scale := box.over(t.Size)
	if t.set.FillMode == "preserve-aspect-fit" {
		scale = Point{1, 1}.mul(min(scale.X, scale.Y))
	}
	place = identity.Moved(t.Size.mul(-.5)).Then(scaling(scale))
	centre := box.mul(.5)
	if gid&flipDiagonal != 0 {
		place = place.Then(Transform{east: Point{0, 1}, south: Point{1, 0}})
		centre = Point{box.Y / 2, box.Y - box.X/2} // its bottom left corner stays
	}
	if gid&flipAcross != 0 {
		place = place.Then(scaling(Point{-1, 1}))
	}
	if gid&flipDown != 0 {
		place = place.Then(scaling(Point{1, -1}))
	}
	return place.Moved(centre), t.Offset.times(scale)
}

// picture returns the one that shows a tile, which is that of its first frame if it moves.
func (t *Tile) picture() (p *picture, id int) {
	id = t.id
	if raw := t.set.Tiles[id]; raw != nil && len(raw.Animation) > 0 {
		id = int(raw.Animation[0].Tile)
	}
	if raw := t.set.Tiles[id]; raw != nil && raw.Image != "" {
		return &raw.picture, id
	}
	return &t.set.picture, id
}

// part returns where a tile is in its picture, which has the given size.
func (s *tileset) part(id int, whole Point) (at, size Point) {
	if raw := s.Tiles[id]; raw != nil && raw.Image != "" {
		return Point{raw.X, raw.Y}, Point{cmp.Or(raw.Width, whole.X), cmp.Or(raw.Height, whole.Y)}
	}
	size = Point{s.TileWidth, s.TileHeight}
	pitch := size.add(Point{s.Spacing, s.Spacing})
	columns := max(1, int(cmp.Or(s.Columns, (whole.X-s.Margin+s.Spacing)/max(pitch.X, 1))))
	return Point{float64(id % columns), float64(id / columns)}.times(pitch).add(Point{s.Margin, s.Margin}), size
}
