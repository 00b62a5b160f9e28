package exchange

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// document is one of Tiled's files: a map, a tileset or a template. Its JSON is
// read straight into these types, and its XML is converted to them.
type document struct {
	Type        string     `json:"type"`
	Orientation string     `json:"orientation"`
	Infinite    bool       `json:"infinite"`
	Width       float64    `json:"width"`
	Height      float64    `json:"height"`
	TileWidth   float64    `json:"tilewidth"`
	TileHeight  float64    `json:"tileheight"`
	Layers      []layer    `json:"layers"`
	Tilesets    []*tileset `json:"tilesets"`

	// These are a tileset's.
	Alignment string          `json:"objectalignment"`
	Tiles     json.RawMessage `json:"tiles"`
	// These are a template's.
	Object  *object  `json:"object"`
	Tileset *tileset `json:"tileset"`

	line int
}

type layer struct {
	Kind       string     `json:"type"`
	Name       string     `json:"name"`
	Class      string     `json:"class"`
	Visible    *bool      `json:"visible"`
	OffsetX    float64    `json:"offsetx"`
	OffsetY    float64    `json:"offsety"`
	Image      string     `json:"image"`
	Properties properties `json:"properties"`
	Objects    []object   `json:"objects"`
	Layers     []layer    `json:"layers"`
}

// object has pointers where a template may fill in what is missing.
type object struct {
	ID    float64 `json:"id"`
	Name  string  `json:"name"`
	Type  string  `json:"type"`
	Class string  `json:"class"`

	X        float64  `json:"x"`
	Y        float64  `json:"y"`
	Width    *float64 `json:"width"`
	Height   *float64 `json:"height"`
	Rotation *float64 `json:"rotation"`
	Visible  *bool    `json:"visible"`

	Ellipse  bool        `json:"ellipse"`
	Capsule  bool        `json:"capsule"`
	Point    bool        `json:"point"`
	Polygon  []jsonPoint `json:"polygon"`
	Polyline []jsonPoint `json:"polyline"`
	Text     *struct{}   `json:"text"`
	GID      float64     `json:"gid"`

	Template   string     `json:"template"`
	Properties properties `json:"properties"`

	line int
}

type tileset struct {
	FirstGID  float64 `json:"firstgid"`
	Source    string  `json:"source"`
	Alignment string  `json:"objectalignment"`
	// Tiles was an object before Tiled 1.2, and is a list since.
	Tiles json.RawMessage `json:"tiles"`
}

// tile gives its class to the objects that show it.
type tile struct {
	ID    float64 `json:"id"`
	Type  string  `json:"type"`
	Class string  `json:"class"`
}

// tiles returns the tiles that a tileset says something of.
func (t *tileset) tiles() []tile {
	var list []tile
	if json.Unmarshal(t.Tiles, &list) == nil {
		return list
	}
	var old map[string]tile
	_ = json.Unmarshal(t.Tiles, &old) // tiles only lend their classes
	for key, tile := range old {
		if id, err := strconv.Atoi(key); err == nil {
			tile.ID = float64(id)
			list = append(list, tile)
		}
	}
	return list
}

func readDocument(text []byte) (*document, error) {
	if isXML(text) {
		return readTMX(text)
	}
	var d document
	err := decodeJSON(text, &d)
	if d.Type == "" && d.Layers != nil && d.TileWidth != 0 { // before Tiled 1.0
		d.Type = "map"
	}
	return &d, err
}

// place says where an object was written, for a message.
func (o *object) place(in string) string {
	return fmt.Sprintf("object %g of layer %.40q", o.ID, in)
}
