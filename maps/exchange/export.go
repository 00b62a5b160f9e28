package exchange

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"

	"deadair/maps"
	"deadair/maps/internal/raster"
	"deadair/physics"
)

// PixelsPerInch returns the scale at which to paint a table for [UVTT]. It keeps
// the picture within what graphics cards commonly take.
func PixelsPerInch(e *maps.Episode) int {
	const usual, longest = 70, 4096
	return min(usual, int(longest/max(e.Table.Width, e.Table.Depth).Inches()))
}

// UVTT returns an episode that passes [maps.Episode.Check] as a Universal VTT file,
// at one square to the inch. The picture shows the whole table, and may be nil.
// The format holds only what stops sight, and the doors and windows in it.
func UVTT(e *maps.Episode, picture image.Image) ([]byte, error) {
	l := e.Layout()
	size := physics.Point{X: e.Table.Width, Y: e.Table.Depth}
	ppi := float64(PixelsPerInch(e))
	light := "ffffffff"
	if e.Night {
		light = "ff505a78"
	}
	u := uvtt{
		Format: written(.3), Walls: [][]jsonPoint{}, Objects: [][]jsonPoint{}, Portals: []portal{}, Lights: []struct{}{},
		Environment: environment{written(false), written(light)},
	}
	if picture != nil {
		data, err := raster.Encode(raster.Shrink(picture, 1))
		if err != nil {
			return nil, fmt.Errorf("encoding the picture: %w", err)
		}
		u.Image = base64.StdEncoding.EncodeToString(data)
		ppi = math.Round(float64(picture.Bounds().Dx()) / size.X.Inches())
	}
	u.Resolution = &resolution{new(squares(physics.Point{})), squares(size), written(ppi)}
	for i, t := range l.Pieces {
		switch {
		case t.Kind == physics.Wall || t.Kind == physics.Building:
			u.Walls = append(u.Walls, runs(l.Table.Spans(physics.PieceID(i+1)))...)
		case isOpening(t.Kind):
			u.Portals = append(u.Portals, portalsOf(t)...)
		case (t.Kind == physics.Rock || t.Kind == physics.Prop) && t.Height > 0:
			u.Objects = append(u.Objects, mapped(slices.Concat(t.Points, t.Points[:1]), squares))
		}
	}
	data, err := json.Marshal(u)
	if err != nil {
		return nil, err
	}
	if err := checkSize(data); err != nil {
		return nil, fmt.Errorf("it could not be imported again: %w", err)
	}
	return data, nil
}

func written[T bool | float64 | string](v T) loose {
	data, _ := json.Marshal(v) // every value given is finite
	return data
}

func squares(p physics.Point) jsonPoint { return jsonPoint{new(p.X.Inches()), new(p.Y.Inches())} }

// runs strings together the spans that follow on from one another.
func runs(spans [][2]physics.Point) (lines [][]jsonPoint) {
	for i, span := range spans {
		if i == 0 || spans[i-1][1] != span[0] {
			lines = append(lines, []jsonPoint{squares(span[0])})
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], squares(span[1]))
	}
	return lines
}

// portalsOf makes a window an open portal, which is how other programs read one.
func portalsOf(t maps.Terrain) (portals []portal) {
	for i := 1; i < len(t.Points); i++ {
		a, b := t.Points[i-1], t.Points[i]
		step := inches(b.Sub(a))
		portals = append(portals, portal{
			Position: squares(inches(a).lerp(inches(b), .5).point()), Bounds: []jsonPoint{squares(a), squares(b)},
			Rotation: written(math.Round(math.Atan2(step.y, step.x)*1e6) / 1e6),
			Closed:   new(t.Kind == physics.Door), Freestanding: written(false),
		})
	}
	return portals
}
