package tiled

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"deadair/maps/exchange/internal/markup"
)

// document is one of Tiled's files: a map, a tileset or a template. Its JSON is
// read straight into these types, and its XML is converted to them.
type document struct {
	Type string `json:"type"`
	// A map has the size of its grid and its properties where a tileset has its own.
	tileset

	Orientation string     `json:"orientation"`
	RenderOrder string     `json:"renderorder"`
	Background  string     `json:"backgroundcolor"`
	Infinite    bool       `json:"infinite"`
	Width       float64    `json:"width"`
	Height      float64    `json:"height"`
	Layers      []layer    `json:"layers"`
	Tilesets    []*tileset `json:"tilesets"`

	// These are a template's.
	Object  *object  `json:"object"`
	Tileset *tileset `json:"tileset"`

	line int
}

type layer struct {
	Kind       Kind       `json:"type"`
	Name       string     `json:"name"`
	Class      string     `json:"class"`
	Properties Properties `json:"properties"`
	Visible    *bool      `json:"visible"`
	Opacity    *float64   `json:"opacity"`
	Tint       string     `json:"tintcolor"`
	OffsetX    float64    `json:"offsetx"`
	OffsetY    float64    `json:"offsety"`
	Layers     []layer    `json:"layers"`

	// A tile layer is one chunk, unless the map is infinite.
	chunk
	Chunks      []chunk `json:"chunks"`
	Compression string  `json:"compression"`

	Objects   []object `json:"objects"`
	DrawOrder string   `json:"draworder"`

	picture
	RepeatX bool `json:"repeatx"`
	RepeatY bool `json:"repeaty"`
}

// chunk is a rectangle of cells.
type chunk struct {
	X      float64  `json:"x"`
	Y      float64  `json:"y"`
	Width  float64  `json:"width"`
	Height float64  `json:"height"`
	Data   tileData `json:"data"`

	line int
}

// picture names a file, or holds a data URL.
type picture struct {
	Image       string  `json:"image"`
	ImageWidth  float64 `json:"imagewidth"`
	ImageHeight float64 `json:"imageheight"`
	// Key is the colour that stands for clear.
	Key string `json:"transparentcolor"`

	// sheet is nil until the picture is needed.
	sheet *sheet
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

	Ellipse  bool           `json:"ellipse"`
	Capsule  bool           `json:"capsule"`
	Point    bool           `json:"point"`
	Polygon  []markup.Point `json:"polygon"`
	Polyline []markup.Point `json:"polyline"`
	Text     *struct{}      `json:"text"`
	GID      float64        `json:"gid"`

	Template   string     `json:"template"`
	Properties Properties `json:"properties"`

	line int
}

// tileset has one picture that is cut into tiles, or else a picture for each.
type tileset struct {
	FirstGID float64 `json:"firstgid"`
	Source   string  `json:"source"`

	Class      string     `json:"class"`
	Properties Properties `json:"properties"`
	TileWidth  float64    `json:"tilewidth"`
	TileHeight float64    `json:"tileheight"`
	Offset     Point      `json:"tileoffset"`
	Alignment  string     `json:"objectalignment"`
	RenderSize string     `json:"tilerendersize"`
	FillMode   string     `json:"fillmode"`

	picture
	Columns float64 `json:"columns"`
	Margin  float64 `json:"margin"`
	Spacing float64 `json:"spacing"`

	Tiles tiles `json:"tiles"`
	// TileProperties has those of each tile, by id, before Tiled 1.2.
	TileProperties map[string]Properties `json:"tileproperties"`

	// dir is the folder that its pictures' names start from.
	dir string
}

// tile is what a tileset says of one tile.
type tile struct {
	ID         float64    `json:"id"`
	Type       string     `json:"type"`
	Class      string     `json:"class"`
	Properties Properties `json:"properties"`
	Collision  struct {
		Objects []object `json:"objects"`
	} `json:"objectgroup"`
	Animation []frame `json:"animation"`

	// A tile with a picture of its own may be only a part of it.
	picture
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

type frame struct {
	Tile float64 `json:"tileid"`
}

// tiles are by id.
type tiles map[int]*tile

// UnmarshalJSON reads a list, or the object that Tiled wrote before 1.2. A value
// of the wrong type is passed over, as it need not cost the whole map.
func (ts *tiles) UnmarshalJSON(data []byte) error {
	*ts = tiles{}
	var list []tile
	_ = json.Unmarshal(data, &list)
	for i := range list {
		(*ts)[int(list[i].ID)] = &list[i]
	}
	var old map[string]tile
	_ = json.Unmarshal(data, &old)
	for _, key := range slices.Sorted(maps.Keys(old)) {
		if id, err := strconv.Atoi(key); err == nil {
			(*ts)[id] = new(old[key])
		}
	}
	return nil
}

// readDocument returns what it has read even with an error, unless the XML is damaged.
func readDocument(text []byte) (*document, error) {
	if markup.IsXML(text) {
		return readTMX(text)
	}
	var d document
	err := markup.DecodeJSON(text, &d)
	switch { // older files do not say what they are
	case d.Type != "" || d.TileWidth == 0:
	case d.Layers != nil:
		d.Type = "map"
	case d.Image != "" || d.Tiles != nil:
		d.Type = "tileset"
	}
	return &d, err
}
