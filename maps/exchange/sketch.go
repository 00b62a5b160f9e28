package exchange

import (
	"fmt"
	"math"

	"deadair/maps"
	"deadair/maps/internal/raster"
)

// sketch is what a file says, in its own squares, before any repair.
type sketch struct {
	// origin and size frame the part that becomes the table.
	origin, size vec
	// inInches is set if the map was a table already, and so needs no other scale.
	inInches bool
	shapes   []shape
	zones    []region
	items    []spot
	picture  *maps.Picture
	notes    notes
	// objects are the outlines in a Universal VTT file that may be rocks or rooms.
	objects [][]vec
	// solid, unless it is nil, reports whether a place lies in a mass of wall that has only its outline among the shapes.
	solid func(vec) bool
	// layers are a Tiled map's.
	layers []Layer
}

// shape is a piece of terrain that has yet to get its points.
type shape struct {
	maps.Terrain
	outline []vec
	// width, unless it is zero, is a line's thickness in squares.
	width float64
}

// region is a zone that has yet to get its id and points.
type region struct {
	name    string
	outline []vec
}

// spot is an item that has yet to get its place.
type spot struct {
	maps.Item
	at vec
}

func (s *sketch) add(t maps.Terrain, outline []vec) {
	s.shapes = append(s.shapes, shape{Terrain: t, outline: outline})
}

func (s *sketch) setPicture(data []byte) (err error) {
	if s.picture, err = maps.NewPicture(data); err != nil {
		return err
	}
	header, _ := raster.Examine(data) // it has just passed
	from, to := header.Size, s.picture.Size()
	if from != to {
		s.notes.say(fmt.Sprintf("Shrank the picture from %d by %d pixels to %d by %d.", from.X, from.Y, to.X, to.Y))
	}
	if stretch := float64(from.X) * s.size.y / (float64(from.Y) * s.size.x); math.Abs(stretch-1) > .02 {
		s.notes.say(fmt.Sprintf("Stretched the picture, of %d by %d pixels, to the shape of the table.", from.X, from.Y))
	}
	return nil
}
