package tiled

import (
	"bytes"
	"cmp"
	"fmt"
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
		d.RenderOrder = root.attr("renderorder")
		d.Background = root.attr("backgroundcolor")
		d.Infinite = or(a.flag(root, "infinite"), false)
		d.Width, d.Height = a.number(root, "width"), a.number(root, "height")
		d.TileWidth, d.TileHeight = a.number(root, "tilewidth"), a.number(root, "tileheight")
		d.Layers = a.layers(root)
		for e := range root.all("tileset") {
			d.Tilesets = append(d.Tilesets, new(a.tileset(e)))
		}
	case "tileset":
		d.tileset = a.tileset(root)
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

var layerKinds = map[string]Kind{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": group}

// layers reads those of a map or a group.
func (a *attributes) layers(parent *element) []layer {
	var layers []layer
	for _, e := range parent.children {
		if layerKinds[e.Name.Local] == "" {
			continue
		}
		l := layer{
			Kind: layerKinds[e.Name.Local], Name: e.attr("name"), Class: e.attr("class"), Properties: propertiesOf(e),
			Visible: a.flag(e, "visible"), Opacity: a.maybe(e, "opacity"), Tint: e.attr("tintcolor"),
			OffsetX: a.number(e, "offsetx"), OffsetY: a.number(e, "offsety"), Layers: a.layers(e),
			Objects: a.objects(e), DrawOrder: e.attr("draworder"),
			picture: a.picture(e), RepeatX: or(a.flag(e, "repeatx"), false), RepeatY: or(a.flag(e, "repeaty"), false),
			chunk: a.chunk(e),
		}
		if data := e.child("data"); data != nil {
			l.Compression = data.attr("compression")
			l.Data = a.tileData(data, data)
			for c := range data.all("chunk") {
				chunk := a.chunk(c)
				chunk.Data = a.tileData(data, c)
				l.Chunks = append(l.Chunks, chunk)
			}
		}
		layers = append(layers, l)
	}
	return layers
}

func (a *attributes) chunk(e *element) chunk {
	return chunk{X: a.number(e, "x"), Y: a.number(e, "y"), Width: a.number(e, "width"), Height: a.number(e, "height"), line: e.line}
}

// tileData reads the text of a data element, or of a chunk in it.
func (a *attributes) tileData(data, e *element) tileData {
	encoding := data.attr("encoding")
	if !slices.Contains([]string{"", "csv", "base64"}, encoding) {
		a.fail(data, "encoding", "csv or base64", encoding)
	}
	return tileData{e.text, encoding == "base64"}
}

func (a *attributes) picture(parent *element) picture {
	e := parent.child("image")
	if e == nil {
		return picture{}
	}
	p := picture{Image: e.attr("source"), ImageWidth: a.number(e, "width"), ImageHeight: a.number(e, "height"), Key: e.attr("trans")}
	if data := e.child("data"); data != nil {
		p.Image = "data:;base64," + string(bytes.TrimSpace(data.text))
	}
	return p
}

func (a *attributes) objects(parent *element) []object {
	objects := make([]object, 0, len(parent.children))
	for e := range parent.all("object") {
		objects = append(objects, a.object(e))
	}
	return objects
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
	s := tileset{
		FirstGID: a.number(e, "firstgid"), Source: e.attr("source"), Class: e.attr("class"), Properties: propertiesOf(e),
		TileWidth: a.number(e, "tilewidth"), TileHeight: a.number(e, "tileheight"),
		Alignment: e.attr("objectalignment"), RenderSize: e.attr("tilerendersize"), FillMode: e.attr("fillmode"),
		picture: a.picture(e), Columns: a.number(e, "columns"), Margin: a.number(e, "margin"), Spacing: a.number(e, "spacing"),
		Tiles: tiles{},
	}
	if offset := e.child("tileoffset"); offset != nil {
		s.Offset = Point{a.number(offset, "x"), a.number(offset, "y")}
	}
	for c := range e.all("tile") {
		s.Tiles[int(a.number(c, "id"))] = a.tile(c)
	}
	return s
}

func (a *attributes) tile(e *element) *tile {
	t := &tile{
		Type: e.attr("type"), Class: e.attr("class"), Properties: propertiesOf(e), picture: a.picture(e),
		X: a.number(e, "x"), Y: a.number(e, "y"), Width: a.number(e, "width"), Height: a.number(e, "height"),
	}
	if shapes := e.child("objectgroup"); shapes != nil {
		t.Collision.Objects = a.objects(shapes)
	}
	if animation := e.child("animation"); animation != nil {
		for f := range animation.all("frame") {
			t.Animation = append(t.Animation, frame{a.number(f, "tileid")})
		}
	}
	return t
}

func propertiesOf(e *element) Properties {
	list := e.child("properties")
	if list == nil {
		return nil
	}
	ps := Properties{}
	for _, p := range list.children {
		// A value of several lines is the element's text.
		ps.set(p.attr("name"), cmp.Or(p.attr("value"), fmt.Sprintf("%.*s", longestValue, bytes.TrimSpace(p.text))))
	}
	return ps
}
