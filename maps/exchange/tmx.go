package exchange

import (
	"cmp"
	"encoding/json"
	"slices"
)

// readTMX reads the XML form of a map, a tileset or a template.
func readTMX(text []byte) (*document, error) {
	root, err := parseXML(text)
	if err != nil {
		return nil, err
	}
	var a attributes
	d := &document{Type: root.Name.Local, line: root.line}
	switch d.Type {
	case "map":
		d.Orientation = root.attr("orientation")
		d.Infinite = or(a.flag(root, "infinite"), false)
		d.Width, d.Height = a.number(root, "width"), a.number(root, "height")
		d.TileWidth, d.TileHeight = a.number(root, "tilewidth"), a.number(root, "tileheight")
		d.Layers = a.layers(root)
		for _, e := range root.children {
			if e.Name.Local == "tileset" {
				d.Tilesets = append(d.Tilesets, new(a.tileset(e)))
			}
		}
	case "tileset":
		t := a.tileset(root)
		d.Alignment, d.Tiles = t.Alignment, t.Tiles
	case "template":
		if e := root.child("object"); e != nil {
			d.Object = new(a.object(e))
		}
		if e := root.child("tileset"); e != nil {
			d.Tileset = new(a.tileset(e))
		}
	}
	return d, a.err
}

// layers reads those of a map or a group, and so not the shapes in a tileset.
func (a *attributes) layers(parent *element) []layer {
	kinds := map[string]string{"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
	var layers []layer
	for _, e := range parent.children {
		if kinds[e.Name.Local] == "" {
			continue
		}
		l := layer{
			Kind: kinds[e.Name.Local], Name: e.attr("name"), Class: e.attr("class"), Visible: a.flag(e, "visible"),
			OffsetX: a.number(e, "offsetx"), OffsetY: a.number(e, "offsety"), Properties: propertiesOf(e), Layers: a.layers(e),
		}
		l.Objects = slices.Grow(l.Objects, len(e.children)) // objects are large to copy
		for _, c := range e.children {
			switch c.Name.Local {
			case "object":
				l.Objects = append(l.Objects, a.object(c))
			case "image":
				l.Image = c.attr("source")
			}
		}
		layers = append(layers, l)
	}
	return layers
}

func (a *attributes) object(e *element) object {
	o := object{
		ID: a.number(e, "id"), Name: e.attr("name"), Type: e.attr("type"), Class: e.attr("class"),
		X: a.number(e, "x"), Y: a.number(e, "y"), Width: a.maybe(e, "width"), Height: a.maybe(e, "height"),
		Rotation: a.maybe(e, "rotation"), Visible: a.flag(e, "visible"), GID: a.number(e, "gid"),
		Ellipse: e.child("ellipse") != nil, Capsule: e.child("capsule") != nil, Point: e.child("point") != nil,
		Polygon: a.points(e.child("polygon")), Polyline: a.points(e.child("polyline")),
		Template: e.attr("template"), Properties: propertiesOf(e), line: e.line,
	}
	if e.child("text") != nil {
		o.Text = new(struct{})
	}
	return o
}

func (a *attributes) tileset(e *element) tileset {
	var tiles []tile
	for _, c := range e.children {
		if c.Name.Local == "tile" {
			tiles = append(tiles, tile{a.number(c, "id"), c.attr("type"), c.attr("class")})
		}
	}
	list, _ := json.Marshal(tiles) // every number is finite
	return tileset{a.number(e, "firstgid"), e.attr("source"), e.attr("objectalignment"), list}
}

func propertiesOf(e *element) properties {
	list := e.child("properties")
	if list == nil {
		return nil
	}
	ps := properties{}
	for _, p := range list.children {
		// A value of several lines is the element's text.
		ps.set(p.attr("name"), cmp.Or(p.attr("value"), string(p.text)))
	}
	return ps
}
