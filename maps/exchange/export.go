package exchange

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"math"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
	"deadair/physics"
)

// PixelsPerInch returns the scale at which to paint a table for [UVTT]. It keeps the picture
// within what graphics cards commonly take, unless that is coarser than Foundry's finest grid.
func PixelsPerInch(e *maps.Episode) int {
	const least, usual, longest = 20, 70, 4096
	return max(least, min(usual, int(longest/max(e.Table.Width, e.Table.Depth).Inches())))
}

// UVTT returns an episode that passes [maps.Episode.Check] as a Universal VTT file,
// at one square to the inch. The picture shows the whole table, and may be nil.
// The format holds only what stops sight, and the doors and windows in it.
func UVTT(e *maps.Episode, picture *image.RGBA) ([]byte, error) {
	size := physics.Point{X: e.Table.Width, Y: e.Table.Depth}
	ppi := float64(PixelsPerInch(e))
	light := "ffffffff"
	if e.Night {
		light = "ff505a78"
	}
	u := uvtt{
		Format: written(.3), Software: written(software), Objects: [][]jsonPoint{}, Lights: []struct{}{},
		Environment: environment{written(false), written(light)},
	}
	if picture != nil {
		data, err := smallPNG(picture)
		if err != nil {
			return nil, fmt.Errorf("encoding the picture: %w", err)
		}
		u.Image = base64.StdEncoding.EncodeToString(data)
		ppi = math.Round(float64(picture.Bounds().Dx()) / size.X.Inches())
	}
	u.Resolution = &resolution{new(squares(physics.Point{})), squares(size), written(ppi)}
	walls, openings := sightLines(e.Layout().Table)
	u.Walls = mapped(walls, func(line []physics.Point) []jsonPoint { return mapped(line, squares) })
	u.Portals = mapped(openings, portalOf)
	data, err := json.Marshal(u)
	if err != nil {
		return nil, err
	}
	if err := markup.Check(data); err != nil {
		return nil, fmt.Errorf("it could not be imported again: %w", err)
	}
	return data, nil
}

func written[T bool | float64 | string](v T) loose {
	data, _ := json.Marshal(v) // every value given is finite
	return data
}

func squares(p physics.Point) jsonPoint { return jsonPoint{new(p.X.Inches()), new(p.Y.Inches())} }

// portalOf makes a window an open portal, which is how other programs read one.
func portalOf(opening maps.Terrain) portal {
	a, b := opening.Points[0], opening.Points[1]
	step := inches(b.Sub(a))
	return portal{
		Position: squares(inches(a).lerp(inches(b), .5).point()), Bounds: []jsonPoint{squares(a), squares(b)},
		Rotation: written(math.Round(math.Atan2(step.y, step.x)*1e6) / 1e6),
		Closed:   new(opening.Kind == physics.Door), Freestanding: written(false),
	}
}
