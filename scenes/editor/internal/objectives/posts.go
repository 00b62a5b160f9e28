package objectives

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/maps/spots"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// AddPost gives a side a free model near a spot.
func (w Writer) AddPost(side int, near physics.Point) {
	s := &w.e.Sides[side]
	s.Posts = append(s.Posts, maps.Post{Member: maps.Member{Profile: PlainProfile(w.rules, s.ID)}, At: spots.New(w.e).Near(near)})
}

// MovePost gives a post to another side, as the last of its posts.
func (w Writer) MovePost(side, post int, to maps.SideID) {
	from := &w.e.Sides[side]
	p := from.Posts[post]
	draft.Remove(&from.Posts, post)
	if from.Posts == nil {
		from.Deploy.NearPosts = 0
	}
	if !slices.Contains(profilesOf(w.rules, to), p.Profile) {
		p.Member = maps.Member{ID: p.ID, Name: p.Name, Profile: PlainProfile(w.rules, to)}
	}
	p.Zone = ""
	p.Unless = ""
	w.e.Side(to).Posts = append(w.e.Side(to).Posts, p)
}

// PlainProfile returns the most ordinary of a side's profiles, or nothing if it has none.
func PlainProfile(rules gamecore.Ruleset, side maps.SideID) maps.ProfileID {
	profiles := profilesOf(rules, side)
	if extra := rules.Vocabulary().Usual.Extra; slices.Contains(profiles, extra) {
		return extra
	}
	return cmp.Or(profiles...)
}

func profilesOf(rules gamecore.Ruleset, side maps.SideID) (profiles []maps.ProfileID) {
	if n, _, known := SideOf(rules, side); known {
		for _, role := range rules.Casting().Roles(n) {
			profiles = append(profiles, role.Profile)
		}
	}
	return profiles
}

// Hires reports whether a side's ready cast has or fills up with a profile.
func Hires(s *maps.Side, profile maps.ProfileID) bool {
	return s.Fill == profile || slices.ContainsFunc(s.Models, func(m maps.Member) bool { return m.Profile == profile })
}
