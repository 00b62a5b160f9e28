package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"

	"deadair/internal/textfile"
)

// links opens the templates and tilesets that a map's objects need, once each.
type links struct {
	dir    *folder
	faults *notes
	files  map[string]*document
	// classes has the class of each tile, for the tilesets that have been asked.
	classes map[*tileset]map[float64]string
}

func newLinks(dir *folder, faults *notes) links {
	return links{dir, faults, map[string]*document{}, map[*tileset]map[float64]string{}}
}

// open returns nil, and notes why, if the file is not a sound one of that kind.
func (l links) open(kind, name string) *document {
	name = path.Clean(name)
	d, tried := l.files[kind+name]
	if !tried {
		var err error
		if d, err = l.read(kind, name); err != nil {
			l.faults.say(fmt.Sprintf("Could not use the %s %.60q: %v.", kind, name, err))
		}
		l.files[kind+name] = d
	}
	return d
}

func (l links) read(kind, name string) (*document, error) {
	data, err := l.dir.read(name)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(data)
	if err = cmp.Or(err, checkSize(text)); err != nil {
		return nil, err
	}
	d, err := readDocument(text)
	if err != nil {
		return nil, err
	}
	if d.Type != kind || kind == "template" && d.Object == nil {
		return nil, errors.New("it is not a " + kind)
	}
	return d, nil
}

// over returns an instance with all that it leaves out taken from its template.
func (o object) over(t *object) object {
	o.Name, o.Class = cmp.Or(o.Name, t.Name), cmp.Or(o.Class, o.Type, t.Class, t.Type)
	o.Width, o.Height = cmp.Or(o.Width, t.Width), cmp.Or(o.Height, t.Height)
	o.Rotation = cmp.Or(o.Rotation, t.Rotation)
	o.Visible = cmp.Or(o.Visible, t.Visible)
	if !o.Ellipse && !o.Capsule && !o.Point && o.Polygon == nil && o.Polyline == nil && o.Text == nil && o.GID == 0 {
		o.Ellipse = t.Ellipse
		o.Capsule = t.Capsule
		o.Point = t.Point
		o.Polygon = t.Polygon
		o.Polyline = t.Polyline
		o.Text = t.Text
		o.GID = t.GID
	}
	both := properties{}
	maps.Copy(both, t.Properties)
	maps.Copy(both, o.Properties)
	o.Properties = both
	return o
}

// tile returns the class of the tile with a global id, and how its objects hang.
// The tilesets are those of the file in the given folder.
func (l links) tile(gid float64, sets []*tileset, dir string) (class, alignment string) {
	const flips = 0xf000_0000
	id := float64(uint32(max(0, min(gid, 1<<32-1))) &^ flips)
	var set *tileset
	for _, s := range sets {
		if s != nil && s.FirstGID <= id && (set == nil || s.FirstGID > set.FirstGID) {
			set = s
		}
	}
	if set == nil {
		return "", ""
	}
	if l.classes[set] == nil {
		if set.Source != "" {
			if d := l.open("tileset", path.Join(dir, set.Source)); d != nil {
				set.Alignment, set.Tiles = d.Alignment, d.Tiles
			}
		}
		l.classes[set] = map[float64]string{}
		for _, t := range set.tiles() {
			l.classes[set][t.ID] = cmp.Or(t.Class, t.Type)
		}
	}
	return l.classes[set][id-set.FirstGID], set.Alignment
}
