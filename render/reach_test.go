package render

import (
	"sync/atomic"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/task"
)

// discs is a reach of two bands round a spot, 3" and 6" deep, whose east half takes a roll.
func discs(middle physics.Point, samples *int) gamecore.Reach {
	within := func(n physics.Length) func(physics.Point) bool {
		return func(at physics.Point) bool { return at.Dist(middle) <= n*physics.Inch }
	}
	return gamecore.Reach{
		Area:  physics.Around(middle).Grown(6 * physics.Inch),
		Bands: []gamecore.Band{{Cost: "near", Holds: within(3)}, {Cost: "far"}},
		Grade: func(at physics.Point) gamecore.Grade {
			*samples++
			switch {
			case !within(6)(at):
				return gamecore.Beyond
			case at.X > middle.X:
				return gamecore.Risky
			}
			return gamecore.Sure
		},
	}
}

func moveStyle() shadeStyle { return shadeStyle{washes: moveWashes(), side: reachSide, scale: 1} }

func TestEachBandIsLabelledOnItsEdgeAndToldApartWithoutColour(t *testing.T) {
	middle := physics.Point{X: 20 * physics.Inch, Y: 20 * physics.Inch}
	var samples int
	p := paintReach(discs(middle, &samples), moveStyle(), new(atomic.Bool))
	for i, depth := range []physics.Length{3 * physics.Inch, 6 * physics.Inch} {
		if away := p.legends[i].Spots[0].Dist(middle); away > depth || away < depth-physics.Inch/10 {
			t.Errorf("%q is written %v from the middle", p.legends[i].Text, away)
		}
	}
	// opacities lists those along a line to the east, from and to some inches off the middle.
	opacities := func(from, to float64) map[uint8]bool {
		seen := map[uint8]bool{}
		centre := inches(middle).Sub(p.origin).Mul(p.ppi)
		for x := centre.X + from*p.ppi; x < centre.X+to*p.ppi; x++ {
			seen[p.picture.RGBAAt(int(x), int(centre.Y)).A] = true
		}
		return seen
	}
	near, far, both, risky := opacities(-2.5, -0.5), opacities(-5.5, -3.5), opacities(-5.5, -0.5), opacities(0.5, 2.5)
	if len(near) != 1 || len(far) != 1 || len(both) < 3 || len(risky) != 2 {
		t.Errorf("the opacities are %v near, %v far, %v across the edge and %v where it takes a roll", near, far, both, risky)
	}
	if pixels := len(p.picture.Pix) / 4; samples > pixels/8 {
		t.Errorf("the rules were asked about %d spots, for %d pixels", samples, pixels)
	}
}

// firstMove plays an episode as far as the first plain move of a turn.
func firstMove(b *testing.B, e *maps.Episode) (*gamecore.Game, gamecore.Answer) {
	rules, err := rulesets.All().For(e)
	if err != nil {
		b.Fatal(err)
	}
	levels := make([]gamecore.Level, len(rules.Sides()))
	for i := range levels {
		levels[i] = gamecore.Scripted
	}
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: 1})
	for ; err == nil; err = g.Answer(g.Script(gamecore.Scripted)) {
		for _, o := range g.Guide().Orders(g.Question().Model) {
			if o.Verb == gamecore.Move && o.NeedsSpot && o.Refusal == "" && g.Board().Acting == 0 && g.Board().Turn > 1 {
				return g, o.Answer
			}
		}
	}
	b.Fatal(err)
	return nil, gamecore.Answer{}
}

// "ask" is the part that a frame waits for. The rest is done in the background.
func BenchmarkShading(b *testing.B) {
	for _, entry := range maps.Builtin() {
		g, move := firstMove(b, entry.Episode)
		b.Run(string(entry.ID)+"/ask", func(b *testing.B) {
			for b.Loop() {
				g.Guide().Reach(move)
				g.Guide().Threat(0)
			}
		})
		b.Run(string(entry.ID)+"/reach", func(b *testing.B) {
			for b.Loop() {
				paintReach(g.Guide().Reach(move), moveStyle(), new(atomic.Bool))
			}
		})
		b.Run(string(entry.ID)+"/threat", func(b *testing.B) {
			for b.Loop() {
				paintReach(g.Guide().Threat(0), shadeStyle{washes: threatWashes(reachTint()), side: threatSide, scale: 1}, new(atomic.Bool))
			}
		})
	}
}

func TestControlZonesFollowThePalette(t *testing.T) {
	b := newBrawl(living)
	v := NewView(b.layout, func() {})
	defer v.Release()
	reach := gamecore.Reach{
		Area:  physics.Box{Lo: spot(18, 18), Hi: spot(22, 22)},
		Grade: func(physics.Point) gamecore.Grade { return gamecore.Sure },
		Zones: []physics.Base{physics.StandardBase(spot(21, 20))},
	}
	v.ShowReach(b.camera, reach)
	b.Accessibility.ColourBlind = true
	task.Drain(func() { v.Update(b.camera, b.Animator, &Overlay{}, frame) })
	legends := v.ReachLegends()
	if want := b.Accessibility.DangerColour(); len(legends) != 1 || legends[0].Colour != want {
		t.Errorf("the legends are %v, want the zones' in %v", legends, want)
	}
}
