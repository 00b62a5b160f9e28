package tiled

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"iter"
	"math"
	"slices"

	"deadair/maps/internal/raster"
)

const (
	// mostPainted counts the pixels of a painting, and mostStrokes those that are drawn, one over another.
	mostPainted = raster.KeptPixels
	mostStrokes = 6 * mostPainted
	longestSide = 16_384
	// Small tiles are enlarged until a cell is sharpCell pixels wide, or the painting has mostEnlarged.
	sharpCell    = 48
	mostEnlarged = 2048 * 2048
)

// View is what to paint of a map.
type View struct {
	// From is the top left corner.
	From, Size Point
	// Layers are painted even if they are hidden.
	Layers []*Layer
	// Without has the objects to leave out.
	Without map[*Object]bool
}

// Painting is a view whose pictures have been read, but not yet decoded.
type Painting struct {
	m      *Map
	view   View
	sheets []*sheet
	// parts has each tile's sprite, placed in the tile's own pixels.
	parts map[*Tile]*sprite
	// area is that of all the sprites, in the map's pixels.
	area  float64
	count int
}

// Prepare reads the pictures of a view. It returns nil if there is nothing to paint, or too much.
func (m *Map) Prepare(v View) *Painting {
	p := &Painting{m: m, view: v, parts: map[*Tile]*sprite{}}
	for s := range p.sprites() {
		lo, hi := s.place.bounds(s.size)
		size := Point{min(hi.X-lo.X, v.Size.X), min(hi.Y-lo.Y, v.Size.Y)}
		if s.repeatX || s.repeatY {
			size = v.Size
		}
		p.area += size.X * size.Y
		p.count++
	}
	weight := 0.0
	for _, s := range p.sheets {
		weight += s.weight
	}
	if weight > mostDecoded {
		m.links.fault("Left out the picture: %v.", errDecoded)
	}
	if weight > mostDecoded || p.count == 0 {
		return nil
	}
	return p
}

// sheet returns nil for a picture that cannot be used.
func (p *Painting) sheet(from *picture, dir string) *sheet {
	s := p.m.links.sheet(from, dir)
	if s.data == nil {
		return nil
	}
	if !slices.Contains(p.sheets, s) {
		p.sheets = append(p.sheets, s)
	}
	return s
}

// sprites yields all that is drawn, from the bottom up. Each is good until the next.
func (p *Painting) sprites() iter.Seq[*sprite] {
	return func(yield func(*sprite) bool) {
		var placed sprite
		show := func(l *Layer, c *Cell, by Point) bool {
			part := p.part(c.Tile)
			if part.sheet == nil {
				return true
			}
			placed = *part
			placed.place = part.place.Then(c.Place).Moved(by)
			placed.tint = l.tint
			return yield(&placed)
		}
		for _, l := range p.view.Layers {
			if s := p.sheet(l.picture, "."); s != nil && !yield(&sprite{s, Point{}, s.size, identity.Moved(l.Offset), l.tint, l.repeatX, l.repeatY}) {
				return
			}
			for at, c := range l.Cells() {
				if !show(l, c, p.m.corner(l, at)) {
					return
				}
			}
			for _, o := range p.shown(l) {
				if !show(l, o.Tile, Point{}) {
					return
				}
			}
		}
	}
}

// shown returns a layer's tile objects, in the order that they are drawn.
func (p *Painting) shown(l *Layer) []*Object {
	objects := slices.DeleteFunc(slices.Clone(l.Objects), func(o *Object) bool { return o.Tile == nil || o.Hidden || p.view.Without[o] })
	if !l.byIndex {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.y, b.y) })
	}
	return objects
}

// part returns a sprite with no sheet if the tile has no picture.
func (p *Painting) part(t *Tile) *sprite {
	s := p.parts[t]
	if s != nil {
		return s
	}
	s = &sprite{}
	p.parts[t] = s
	from, id := t.picture()
	if sheet := p.sheet(from, t.set.dir); sheet != nil {
		at, size := t.set.part(id, sheet.size)
		if min(size.X, size.Y) < 1 || at.X >= sheet.size.X || at.Y >= sheet.size.Y {
			p.m.links.fault("Some tiles are not in their picture, %.60q.", sheet.name)
			return s
		}
		*s = sprite{sheet: sheet, from: at, size: size, place: scaling(t.Size.over(size))}
	}
	return s
}

// Original returns the file of the only picture, if it covers the view just as it is. If not, it returns nil.
func (p *Painting) Original() []byte {
	if p.count > 1 {
		return nil
	}
	for s := range p.sprites() {
		near := func(a, b Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) <= p.m.Grid.X/4 }
		whole := s.size == s.sheet.size && s.from == Point{} && s.tint == untinted && s.sheet.key == ""
		upright := s.place.east.Y == 0 && s.place.south.X == 0
		if whole && upright && near(s.place.origin, p.view.From) && near(s.place.Apply(s.size), p.view.From.add(p.view.Size)) {
			return s.sheet.data
		}
	}
	return nil
}

// zoom returns the pixels of the painting to one of the map: a whole number, or one over a whole number.
func (p *Painting) zoom() float64 {
	size := p.view.Size
	most := min(math.Sqrt(mostPainted/(size.X*size.Y)), math.Sqrt(mostStrokes/p.area), longestSide/max(size.X, size.Y))
	if most < 1 {
		return 1 / math.Ceil(1/most)
	}
	return max(1, math.Floor(min(most, math.Ceil(sharpCell/p.m.Grid.X), math.Sqrt(mostEnlarged/(size.X*size.Y)))))
}

// Shrunk reports whether the painting has fewer pixels than the map.
func (p *Painting) Shrunk() bool { return p.zoom() < 1 }

// PNG paints the view, and encodes it. It returns nil if every picture proves to be damaged.
func (p *Painting) PNG() ([]byte, error) {
	for _, s := range p.sheets {
		p.m.links.decode(s)
	}
	if !slices.ContainsFunc(p.sheets, func(s *sheet) bool { return s.pixels != nil }) {
		return nil, nil
	}
	size := p.view.Size.mul(p.zoom())
	size = Point{max(1, math.Round(size.X)), max(1, math.Round(size.Y))}
	canvas := image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y)))
	if background := p.m.background.pixel(); background[3] > 0 {
		canvas.Pix = bytes.Repeat(background[:], len(canvas.Pix)/4)
	}
	view := identity.Moved(p.view.From.mul(-1)).Then(scaling(size.over(p.view.Size)))
	for s := range p.sprites() {
		if s.sheet.pixels != nil {
			s.draw(canvas, view)
		}
	}
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, canvas)
	return data.Bytes(), err
}
