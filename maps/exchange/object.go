package exchange

import (
	"fmt"
	"path"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// object adds one of Tiled's objects to the sketch, or notes why not.
func (t *tiled) object(o object, in setting) error {
	sets := t.Tilesets
	dir := "."
	if o.Template != "" {
		template := t.open("template", o.Template)
		if template == nil {
			t.notes.add(1, "Left out %s for want of a template; Tiled can detach templates when it exports.", "object")
			return nil
		}
		if o.GID == 0 {
			sets = []*tileset{template.Tileset}
			dir = path.Dir(o.Template)
		}
		o = o.over(template.Object)
	}
	switch {
	case in.hidden || !or(o.Visible, true):
		t.notes.add(1, "Left out %s.", "hidden object")
		return nil
	case o.Text != nil:
		t.notes.add(1, "Left out %s.", "text label")
		return nil
	}
	var class, alignment string
	if o.GID != 0 {
		class, alignment = t.tile(o.GID, sets, dir)
	}
	f, err := o.figure(in.offset, alignment, t.TileWidth)
	if err != nil {
		return err
	}
	// Templates let a small file stand for any number of points.
	t.points += len(f.outline)
	if t.points > mostParts {
		return errTooMuch
	}
	ps := append(inherited{o.Properties}, in.properties...)
	m, known := meaningOf(append([]string{o.Properties["kind"], o.Class, o.Type, class, o.Name, ps.get("kind")}, in.labels...))
	if kind := o.Properties["kind"]; kind != "" {
		if _, ok := meaningOf([]string{kind}); !ok {
			t.notes.say(fmt.Sprintf("The kind %.30q is not one of ours%s.", kind, suggestKind(kind)))
		}
	}
	if m.kind == physics.Wood && (len(f.outline) == 1 || o.GID != 0) { // in a layer of "Trees", say
		m = meaning{kind: physics.Prop, style: "tree"}
	}
	switch name := plainName(o.Name); {
	case m.item:
		t.items = append(t.items, spot{maps.Item{Name: name, Style: m.style}, f.centre()})
	case m.zone:
		t.zones = append(t.zones, region{name, f.outline})
	case len(f.outline) == 1 && m.kind != physics.Prop && m.kind != physics.Rock:
		t.notes.add(1, "Left out %s: a point can only be a prop, a rock or an item.", "point")
	default:
		if !known {
			m.kind = guess(&o, f)
			t.unknown = append(t.unknown, len(t.shapes))
		}
		s := f.shape(m)
		s.Name = name
		ps.apply(&s, &t.notes)
		t.shapes = append(t.shapes, s)
	}
	return nil
}

// guess picks a kind for an object that names none.
func guess(o *object, f figure) physics.Kind {
	switch {
	case o.GID != 0:
		return physics.Prop
	case f.closed && !flat(f.outline):
		return physics.Rock
	}
	return physics.Wall
}

// shape suits a figure to its kind, which wants a line or an area.
func (f figure) shape(m meaning) shape {
	// widest is the most squares across that a box can be, and still be one wall.
	const widest = 1.001
	s := shape{Terrain: maps.NewTerrain(m.kind, m.style), outline: f.outline}
	switch {
	case len(f.outline) == 1:
		s.outline = disc(f.outline[0])
	case !f.closed && (m.kind == physics.Road || m.kind == physics.Water):
		s.outline = band(f.outline)
	case !m.kind.IsLine():
	case len(f.spine) > 0 && (isOpening(m.kind) || m.kind == physics.Ladder):
		s.outline = f.spine
	case len(f.spine) > 0 && f.width <= widest:
		s.outline, s.width = f.spine, f.width
	case f.closed:
		s.outline = slices.Concat(f.outline, f.outline[:1])
	}
	return s
}
