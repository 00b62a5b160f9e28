package cinema

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// shot is one stop of the opening pan. With no spots it shows the whole table.
type shot struct {
	heading, text string
	spots         []physics.Point
	marks         []gamecore.Mark
	billing       []credit
}

// credit is a face, and the name under it.
type credit struct {
	face paint.Face
	name string
}

// shotsOf plans the pan. The dead come before the living, unless the viewer plays them.
func shotsOf(g *gamecore.Game, a *render.Animator, viewer gamecore.Side, goal gamecore.Goal) []shot {
	first := shot{heading: "The goal", text: cmp.Or(goal.Text, g.Setup().Episode.Synopsis), marks: goal.Marks}
	for _, mark := range goal.Marks {
		first.spots = append(first.spots, mark.At)
	}
	threat, cast := groupShot(g, a, true), groupShot(g, a, false)
	threat.heading, cast.heading = "The threat", "Starring"
	if len(threat.billing) == 0 {
		threat.text = "There is no sign of them yet."
	}
	if g.Rules().Sides()[viewer].Undead {
		threat.heading, cast.heading = "Your horde", "The prey"
		return []shot{first, cast, threat}
	}
	return []shot{first, threat, cast}
}

// groupShot returns a shot of the living or of the dead: where they stand, or else where they will set up.
func groupShot(g *gamecore.Game, a *render.Animator, dead bool) (s shot) {
	var kinds [][]*gamecore.Model
	for i := range a.Board.Models {
		m := &a.Board.Models[i]
		// What a secretive side has yet to bring on is its own business.
		if a.Undead(m) != dead || m.Posture == gamecore.Removed || g.Rules().Sides()[m.Side].Secretive && !m.OnTable() {
			continue
		}
		if m.InPlay() {
			s.spots = append(s.spots, m.Base.At)
		}
		k := slices.IndexFunc(kinds, func(kind []*gamecore.Model) bool { return dead && kind[0].Profile == m.Profile })
		if k < 0 {
			k, kinds = len(kinds), append(kinds, nil)
		}
		kinds[k] = append(kinds[k], m)
	}
	for _, kind := range kinds {
		name := kind[0].Name
		if len(kind) > 1 {
			name = words.Count(len(kind), strings.TrimRight(name, " 0123456789"))
		}
		s.billing = append(s.billing, credit{a.Face(kind[0]), name})
	}
	if len(s.billing) == 0 && !dead {
		s.billing = billedCast(g)
	}
	if len(s.spots) == 0 {
		s.spots = startingZones(g, dead)
	}
	if len(s.spots) == 0 && !dead {
		s.spots = []physics.Point{g.Layout().Table.Area().Middle()}
	}
	s.spots = thickest(s.spots)
	return s
}

// billedCast lists the living whom the episode names, for rules that bring nobody on before set-up.
func billedCast(g *gamecore.Game) (billing []credit) {
	for i, info := range g.Rules().Sides() {
		side := g.Setup().Episode.Side(info.ID)
		if side == nil || info.Undead {
			continue
		}
		for _, member := range side.Models {
			m := g.Rules().Casting().Portray(gamecore.Side(i), member).Model
			m.Name = cmp.Or(member.Name, m.Name)
			m.ID = gamecore.ModelID(len(billing) + 1) // so that those of one figure are dressed apart
			billing = append(billing, credit{paint.FaceOf(&m, false), m.Name})
		}
	}
	return billing
}

// startingZones returns the middles of the zones where the living or the dead set up or arrive.
func startingZones(g *gamecore.Game, dead bool) (spots []physics.Point) {
	e := g.Setup().Episode
	var zones []maps.ID
	for _, info := range g.Rules().Sides() {
		if side := e.Side(info.ID); side != nil && info.Undead == dead {
			zones = append(zones, side.Deploy.Zones...)
		}
	}
	for _, spawn := range e.Spawns {
		if dead {
			zones = append(zones, spawn.Zones...)
		}
	}
	for _, id := range zones {
		if zone := g.Layout().Zone(id); zone != nil {
			spots = append(spots, zone.Centre())
		}
	}
	return spots
}

// thickest returns the largest group of some spots that a close shot can hold.
func thickest(spots []physics.Point) (group []physics.Point) {
	const reach = 5 * physics.Inch
	for _, middle := range spots {
		near := slices.DeleteFunc(slices.Clone(spots), func(p physics.Point) bool { return p.Dist(middle) > reach })
		if len(near) > len(group) {
			group = near
		}
	}
	return group
}

// show draws the shot's caption.
func (s *shot) show(f *ui.Frame, r ui.Rect) {
	const margin, face, pitch = 170, 72, 112
	f.Text(r.CutLeft(margin), ui.Spaced(s.heading), ui.Strong(16).In(paint.Amber))
	more := r.CutRight(margin)
	if len(s.billing) == 0 {
		style := ui.Plain(20).To(ui.Middle)
		for f.Height(s.text, r.W, style) > r.H && style.Size > 10 {
			style.Size--
		}
		r = r.Centred(r.W, f.Height(s.text, r.W, style))
		f.Paragraph(&r, s.text, style)
		return
	}
	shown := min(len(s.billing), int(r.W/pitch))
	r = r.Centred(min(r.W, float64(shown)*pitch*1.4), r.H)
	for i, c := range s.billing[:shown] {
		cell := r.Cell(i, shown, 1, 4)
		f.Text(cell.CutBottom(22), c.name, ui.Strong(14).To(ui.Middle))
		gameui.Face(f, cell.Centred(face, face), c.face, 1)
	}
	if rest := len(s.billing) - shown; rest > 0 {
		f.Text(more, "and "+words.Count(rest, "other"), ui.Quiet(15).To(ui.Middle))
	}
}
