package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
	"deadair/physics"
)

// uvtt is a Universal VTT file. Its points are in squares.
type uvtt struct {
	// Format is a number, or text, or missing. Every version so far reads alike.
	Format json.RawMessage `json:"format"`
	// Software names the program that wrote the file, if it says.
	Software    loose         `json:"software"`
	Resolution  *resolution   `json:"resolution"`
	Walls       [][]jsonPoint `json:"line_of_sight"`
	Objects     [][]jsonPoint `json:"objects_line_of_sight"`
	Portals     []portal      `json:"portals"`
	Environment environment   `json:"environment"`
	Lights      []struct{}    `json:"lights"`
	Image       string        `json:"image"`
}

type resolution struct {
	// Origin and Size are the part of the whole map that was exported.
	Origin        *jsonPoint `json:"map_origin"`
	Size          jsonPoint  `json:"map_size"`
	PixelsPerGrid loose      `json:"pixels_per_grid"`
}

type portal struct {
	Position     jsonPoint   `json:"position"`
	Bounds       []jsonPoint `json:"bounds"`
	Rotation     loose       `json:"rotation"`
	Closed       *bool       `json:"closed"`
	Freestanding loose       `json:"freestanding"`
}

type environment struct {
	BakedLighting loose `json:"baked_lighting"`
	AmbientLight  loose `json:"ambient_light"`
}

// loose is a value that is only written, so that no form of it can fail an import.
type loose = json.RawMessage

// software marks our own exports.
const software = "Dead Air"

// newestUVTT is the first version too new to be read alike.
const newestUVTT = 2

func readUVTT(text []byte, dir *folder, o Options) (*sketch, error) {
	if err := peekAtPicture(text); err != nil && !o.NoPicture {
		return nil, pictureFault(err)
	}
	var u uvtt
	err := markup.DecodeJSON(text, &u)
	if u.Resolution == nil && u.Walls == nil && (err == nil || json.Valid(text)) {
		return nil, errForeign
	}
	if version, _ := strconv.ParseFloat(strings.Trim(string(u.Format), `"`), 64); version >= newestUVTT {
		return nil, fmt.Errorf("the file has Universal VTT format %g, and this release reads those below %d", version, newestUVTT)
	}
	if err != nil {
		return nil, err
	}
	if len(o.Layers) > 0 {
		return nil, errors.New("a Universal VTT file has no layers to choose among")
	}
	s := &sketch{inInches: bytes.Equal(u.Software, written(software))}
	if err := u.frame(s); err != nil {
		return nil, err
	}
	if err := u.outlines(s); err != nil {
		return nil, err
	}
	if err := u.openings(s, o); err != nil {
		return nil, err
	}
	s.notes.add(len(u.Lights), "Left out %s: tables have no lamps.", "light")
	if !o.NoPicture {
		err = s.groundOf(strings.TrimSpace(u.Image), dir)
	}
	return s, err
}

func (u *uvtt) frame(s *sketch) (err error) {
	if u.Resolution == nil {
		return errors.New(`the key "resolution" is missing, so the map has no size`)
	}
	if s.size, err = u.Resolution.Size.vec(); err != nil {
		return fmt.Errorf("resolution.map_size %w", err)
	}
	if s.size.x <= 0 || s.size.y <= 0 {
		return fmt.Errorf("resolution.map_size must be above 0 each way, not %g by %g", s.size.x, s.size.y)
	}
	if u.Resolution.Origin != nil {
		if s.origin, err = u.Resolution.Origin.vec(); err != nil {
			return fmt.Errorf("resolution.map_origin %w", err)
		}
	}
	return nil
}

func (u *uvtt) outlines(s *sketch) error {
	for i, wall := range u.Walls {
		points, err := vecs(wall, fmt.Sprintf("line_of_sight[%d]", i))
		if err != nil {
			return err
		}
		s.add(stoneWall(), points)
	}
	for i, object := range u.Objects {
		points, err := vecs(object, fmt.Sprintf("objects_line_of_sight[%d]", i))
		if err != nil {
			return err
		}
		s.addObject(points)
	}
	s.notes.add(len(u.Objects), "Made %s solid, as rock or wall: the file says only that objects stop sight.", "object")
	return nil
}

func (u *uvtt) openings(s *sketch, o Options) error {
	for i, p := range u.Portals {
		path := fmt.Sprintf("portals[%d].bounds", i)
		ends, err := vecs(p.Bounds, path)
		if err != nil {
			return err
		}
		if len(ends) != 2 {
			return fmt.Errorf("%s needs 2 points, and has %d", path, len(ends))
		}
		kind := physics.Door
		if p.Closed != nil && !*p.Closed && !o.AllDoors {
			kind = physics.Window
			if len(clipLine(ends, s.origin, s.origin.add(s.size))) > 0 {
				s.notes.add(1, "Put a window in %s: the file does not tell windows from open doors.", "open portal")
			}
		}
		s.add(maps.NewTerrain(kind, ""), ends)
	}
	return nil
}
