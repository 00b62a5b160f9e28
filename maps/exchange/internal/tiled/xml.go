package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
)

// deepest is how deep a Tiled file's elements or layers may nest.
const deepest = 100

// element is a node of an XML file, which remembers its line.
type element struct {
	xml.StartElement
	line     int
	text     []byte
	children []*element
	// room is how many more painted tiles it can hold.
	room float64
}

// parseXML returns the root element. Painted tiles, which may be millions, are not
// made elements: they become their parent's text, as CSV.
func parseXML(text []byte) (*element, error) {
	d := newScanner(text)
	open := []*element{{room: markup.MostTiles}}
	elements := 0
	for {
		line := d.line()
		token, err := d.next()
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > deepest {
				return nil, maps.Problem{Line: line, Cause: fmt.Sprintf("the XML is nested deeper than the limit of %d", deepest)}
			}
			if token.Name.Local == "tile" && parent.holdsTiles() {
				tile := element{StartElement: token}
				parent.text = append(append(parent.text, cmp.Or(tile.attr("gid"), "0")...), ',')
				parent.room--
				if parent.room < 0 {
					return nil, maps.Problem{Line: line, Cause: "a layer has more tiles than its size calls for"}
				}
				err = d.Skip()
				break
			}
			elements++
			if elements > markup.MostParts {
				return nil, markup.ErrCrowded
			}
			e := &element{StartElement: token, line: line}
			e.room = e.cells(parent.room)
			parent.children = append(parent.children, e)
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			if parent.Name.Local == "property" || parent.holdsTiles() && len(bytes.TrimSpace(token)) > 0 {
				parent.addText(token)
			}
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, maps.Problem{Line: syntax.Line + d.skippedLines, Cause: fmt.Sprintf("the XML is damaged or cut short: %.200s", syntax.Msg)}
		}
		if err != nil {
			return nil, maps.Problem{Line: line, Cause: fmt.Sprintf("the XML is damaged or cut short: %.200s", err)}
		}
	}
}

// addText keeps the first text without a copy.
func (e *element) addText(text []byte) {
	if e.text == nil {
		e.text = slices.Clip(text)
	} else {
		e.text = append(e.text, text...)
	}
}

// cells returns the width times the height of an element that has them, or else the usual number.
func (e *element) cells(usual float64) float64 {
	width, _ := strconv.ParseFloat(e.attr("width"), 64)
	height, _ := strconv.ParseFloat(e.attr("height"), 64)
	return cmp.Or(width*height, usual)
}

func (e *element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (e *element) holdsTiles() bool { return e.Name.Local == "data" || e.Name.Local == "chunk" }

// all yields the children of that name.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, c := range e.children {
			if c.Name.Local == name && !yield(c) {
				return
			}
		}
	}
}

// child returns the first child of that name, or nil.
func (e *element) child(name string) *element {
	for c := range e.all(name) {
		return c
	}
	return nil
}

// attributes converts attributes, and keeps the first fault that it meets.
type attributes struct{ err error }

func (a *attributes) fail(e *element, name, want, got string) {
	if a.err == nil {
		a.err = maps.Problem{Line: e.line, Cause: fmt.Sprintf("%s of <%s> must be %s, not %.30q", name, e.Name.Local, want, got)}
	}
}

// maybe returns nil if the attribute is missing.
func (a *attributes) maybe(e *element, name string) *float64 {
	text := e.attr(name)
	if text == "" {
		return nil
	}
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		a.fail(e, name, "a number", text)
		return nil
	}
	return &v
}

func (a *attributes) number(e *element, name string) float64 { return or(a.maybe(e, name), 0) }

func (a *attributes) flag(e *element, name string) *bool {
	text := e.attr(name)
	if text == "" {
		return nil
	}
	v, err := strconv.ParseBool(text)
	if err != nil {
		a.fail(e, name, "0 or 1", text)
	}
	return &v
}

// points reads "0,0 16,-32". It returns nil only if there is no element.
func (a *attributes) points(e *element) []markup.Point {
	if e == nil {
		return nil
	}
	points := []markup.Point{}
	for pair := range strings.FieldsSeq(e.attr("points")) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil || !markup.Sensible(x, y) {
			a.fail(e, "each point", "two numbers like 16,-32", pair)
			break
		}
		points = append(points, markup.Point{X: &x, Y: &y})
	}
	return points
}

func or[T any](v *T, usual T) T {
	if v == nil {
		return usual
	}
	return *v
}
