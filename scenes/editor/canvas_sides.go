package editor

import (
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// seatOf returns a side's place in the ruleset, or -1.
func (s *Scene) seatOf(id maps.SideID) int {
	return slices.IndexFunc(s.rules().Sides(), func(side gamecore.SideInfo) bool { return side.ID == id })
}

func (s *Scene) sideColour(id maps.SideID) color.RGBA {
	if i := s.seatOf(id); i >= 0 {
		return app.SideColour(s.rules().Sides()[i])
	}
	return paint.Dim
}

// zoneColour is that of the side that starts or arrives in a zone, or a colour for exits.
func (s *Scene) zoneColour(id maps.ID) color.RGBA {
	e := s.episode()
	for _, side := range e.Sides {
		if slices.Contains(side.Deploy.Zones, id) {
			return s.sideColour(side.ID)
		}
	}
	for _, x := range e.Spawns {
		if slices.Contains(x.Zones, id) {
			return s.sideColour(x.Side)
		}
	}
	if slices.ContainsFunc(e.Exits, func(x maps.Exit) bool { return x.Zone == id }) {
		return color.RGBA{0x7c, 0xc8, 0xf0, 0xff}
	}
	return paint.Dim
}

// troupe names a side of a ruleset.
type troupe struct {
	rules maps.RulesID
	side  maps.SideID
}

// rolesOf lists the profiles that a side can hire.
func (s *Scene) rolesOf(id maps.SideID) []gamecore.Role {
	key := troupe{s.rules().ID(), id}
	if _, known := s.canvas.roles[key]; !known && s.seatOf(id) >= 0 {
		s.canvas.roles[key] = s.rules().Casting().Roles(gamecore.Side(s.seatOf(id)))
	}
	return s.canvas.roles[key]
}

// markPost draws the figure of a post, or a plain disc if the rules do not know it.
func (s *Scene) markPost(f *ui.Frame, r ui.Rect, side maps.SideID, profile maps.ProfileID) {
	f.Dot(r.Centre(), r.W/2+1.5, s.sideColour(side))
	roles := s.rolesOf(side)
	if i := slices.IndexFunc(roles, func(r gamecore.Role) bool { return r.Profile == profile }); i >= 0 {
		s.canvas.swatches.figure(f, r, paint.LookOf(&roles[i].Model, s.rules().Sides()[s.seatOf(side)].Undead))
	}
}
