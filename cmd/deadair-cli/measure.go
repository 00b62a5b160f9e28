package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deadair/maps"
	"deadair/physics"
)

type measureCommand struct {
	Map  string `arg:"" help:"A map, an episode, or the id of a built-in one."`
	What string `arg:"" enum:"sight,path" help:"sight or path."`
	From spot   `arg:"" help:"The first base's centre, as X,Y in inches."`
	To   spot   `arg:"" help:"The second base's centre."`
}

type sighting struct {
	Sight    string  `json:"sight"`
	Distance float64 `json:"distance"`
}

type walk struct {
	Reachable bool         `json:"reachable"`
	Length    float64      `json:"length"`
	Points    [][2]float64 `json:"points,omitempty"`
}

func (c *measureCommand) Run(out *console) error {
	in, err := open(c.Map)
	if err != nil {
		return err
	}
	table := in.Episode.Table
	for _, s := range []spot{c.From, c.To} {
		if !s.on(table) {
			return fmt.Errorf("%g,%g is off the %g by %g table", s.x, s.y, table.Width.Inches(), table.Depth.Inches())
		}
	}
	layout := in.Episode.Layout()
	from := c.From.base()
	to := c.To.base()
	if c.What == "path" {
		return out.report(findPath(layout, from, to))
	}
	scene := physics.Scene{Table: layout.Table}
	return out.report(sighting{scene.Sight(from, to).String(), physics.Gap(from, to).Inches()})
}

func findPath(layout *maps.Layout, from, to physics.Base) walk {
	scene := physics.Scene{Table: layout.Table}
	for i, piece := range layout.Pieces {
		if piece.Kind == physics.Door || piece.Locked {
			scene.Barred.Add(physics.PieceID(i + 1))
		}
	}
	route, ok := scene.Route(from, to.At, physics.Gait{}, 0)
	if !ok || !canStart(&scene, from, to) {
		return walk{}
	}
	w := walk{Reachable: true, Length: route.Length.Inches()}
	for _, p := range route.Points {
		w.Points = append(w.Points, [2]float64{p.X.Inches(), p.Y.Inches()})
	}
	return w
}

// canStart rules out a start in a wall or a rock. Route judges only where a walk
// ends, so a start that does not simply fit is tried as the end of the way back.
func canStart(scene *physics.Scene, from, to physics.Base) bool {
	if fits := scene.Fits(from); fits || from == to {
		return fits
	}
	_, ok := scene.Route(to, from.At, physics.Gait{}, 0)
	return ok
}

func (s sighting) String() string { return fmt.Sprintf(`%s, %.2f" apart`, s.Sight, s.Distance) }

func (w walk) String() string {
	if !w.Reachable {
		return "unreachable"
	}
	return fmt.Sprintf(`reachable, %.2f" to walk`, w.Length)
}

// spot is a point on the command line, in inches.
type spot struct{ x, y float64 }

func (s *spot) UnmarshalText(text []byte) error {
	x, y, _ := strings.Cut(string(text), ",")
	var errX, errY error
	s.x, errX = strconv.ParseFloat(strings.TrimSpace(x), 64)
	s.y, errY = strconv.ParseFloat(strings.TrimSpace(y), 64)
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not a point; write X,Y in inches, like 10,20.5", text)
	}
	return nil
}

func (s spot) on(t maps.Table) bool {
	return s.x >= 0 && s.y >= 0 && s.x <= t.Width.Inches() && s.y <= t.Depth.Inches()
}

func (s spot) base() physics.Base {
	return physics.Base{At: physics.Point{X: physics.Inches(s.x), Y: physics.Inches(s.y)}, Radius: physics.StandardRadius}
}

var negativePoint = regexp.MustCompile(`^-[\d.]+,`)

// shieldPoints keeps a point such as -1,5 from being taken for a flag.
func shieldPoints(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if negativePoint.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	return args
}
