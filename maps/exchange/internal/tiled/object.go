package tiled

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
)

func (r *reader) readObjects(raw *layer, l *Layer) error {
	for _, o := range raw.Objects {
		sets := r.sets
		dir := "."
		var inherited Properties
		if o.Template != "" {
			name := within(".", o.Template)
			template := r.linked("template", name)
			if template == nil {
				r.lost++
				continue
			}
			if o.GID == 0 {
				sets = sorted([]*tileset{template.Tileset})
				dir = path.Dir(name)
			}
			o = o.over(template.Object)
			inherited = template.Object.Properties
		}
		placed, err := r.place(o, sets, dir, l.Offset)
		if err != nil {
			return maps.Problem{Line: o.line, Cause: fmt.Sprintf("object %g of layer %.40q: %v", o.ID, l.Name, err)}
		}
		placed.Inherited = inherited
		l.Objects = append(l.Objects, placed)
	}
	l.Count = len(l.Objects)
	return nil
}

// over returns an instance with all that it leaves out, but for properties, taken from its template.
func (o object) over(t *object) object {
	o.Name = cmp.Or(o.Name, t.Name)
	o.Class = cmp.Or(o.Class, o.Type, t.Class, t.Type)
	o.Width, o.Height = cmp.Or(o.Width, t.Width), cmp.Or(o.Height, t.Height)
	o.Rotation = cmp.Or(o.Rotation, t.Rotation)
	o.Visible = cmp.Or(o.Visible, t.Visible)
	if o.shape() == Rectangle && o.GID == 0 {
		o.Ellipse = t.Ellipse
		o.Capsule = t.Capsule
		o.Point = t.Point
		o.Polygon = t.Polygon
		o.Polyline = t.Polyline
		o.Text = t.Text
		o.GID = t.GID
	}
	return o
}

func (o *object) shape() Shape {
	switch {
	case o.Text != nil:
		return Text
	case o.Polygon != nil:
		return Polygon
	case o.Polyline != nil:
		return Polyline
	case o.Point:
		return Dot
	case o.Ellipse:
		return Ellipse
	case o.Capsule:
		return Capsule
	}
	return Rectangle
}

// place checks an object and works out where it is. Its tile is in the tilesets of a file in the given folder.
func (r *reader) place(o object, sets tilesets, dir string, offset Point) (*Object, error) {
	size := Point{or(o.Width, 0), or(o.Height, 0)}
	turn := or(o.Rotation, 0)
	switch {
	case size.X < 0 || size.Y < 0:
		return nil, fmt.Errorf("its width and height cannot be negative, as %g by %g is", size.X, size.Y)
	case !markup.Sensible(o.X, o.Y, size.X, size.Y, turn):
		return nil, fmt.Errorf("its place, size or rotation is past the limit of %g", markup.Furthest)
	}
	placed := &Object{
		Name: o.Name, Class: cmp.Or(o.Class, o.Type), Properties: o.Properties, Hidden: !or(o.Visible, true),
		Shape: o.shape(), Size: size, Place: turning(turn).Moved(Point{o.X, o.Y}.add(offset)), y: o.Y,
	}
	var err error
	if placed.Points, err = r.outline(&o); err != nil {
		return nil, err
	}
	if gid := uint32(max(0, min(o.GID, 1<<32-1))); gid != 0 {
		t, err := r.tile(gid, sets, dir)
		if err != nil {
			return nil, err
		}
		placed.Size = Point{cmp.Or(size.X, t.Size.X), cmp.Or(size.Y, t.Size.Y)}
		fitted, shift := t.fit(placed.Size, gid)
		placed.Place = identity.Moved(shift).Moved(anchor(t.set.Alignment).times(placed.Size).mul(-1)).Then(placed.Place)
		placed.Tile = &Cell{t, fitted.Then(placed.Place)}
	}
	return placed, nil
}

func (r *reader) outline(o *object) ([]Point, error) {
	name, written := "polygon", o.Polygon
	if written == nil {
		name, written = "polyline", o.Polyline
	}
	// Templates let a small file stand for any number of points.
	r.points += len(written)
	if r.points > markup.MostParts {
		return nil, markup.ErrCrowded
	}
	points := make([]Point, len(written))
	for i, p := range written {
		var err error
		if points[i].X, points[i].Y, err = p.XY(); err != nil {
			return nil, fmt.Errorf("%s[%d] %w", name, i, err)
		}
	}
	return points, nil
}

// anchor returns the point of a tile object's box that its x and y give, as shares of its size.
func anchor(alignment string) Point {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(near, far string) float64 {
		switch {
		case strings.Contains(alignment, near):
			return 0
		case strings.Contains(alignment, far):
			return 1
		}
		return .5
	}
	return Point{share("left", "right"), share("top", "bottom")}
}
