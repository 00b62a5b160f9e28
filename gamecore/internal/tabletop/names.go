package tabletop

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/names"
	"deadair/maps"
)

// ProperName returns a name for one of the living who has been given none, and whose
// profile is called role. It depends on the game's seed, and rolls no die.
func (s *State) ProperName(m *gamecore.Model, role string) string {
	taken := s.namesInUse()
	if s.isCharacter(m.Profile) && !slices.Contains(taken, role) {
		return role
	}
	return names.Pick(m.Figure, role, uint64(s.seed), taken)
}

// namesInUse lists those of the models so far, and of any who are yet to come on.
func (s *State) namesInUse() (taken []string) {
	for i := range s.Board.Models {
		taken = append(taken, s.Board.Models[i].Name)
	}
	for i := range s.Episode.Sides {
		for _, member := range s.Episode.Sides[i].Models {
			taken = append(taken, member.Name)
		}
		for _, post := range s.Episode.Sides[i].Posts {
			taken = append(taken, post.Name)
		}
	}
	if s.Season != nil {
		for _, member := range slices.Concat(s.Season.Living, s.Season.Dead) {
			taken = append(taken, member.Name)
		}
	}
	return taken
}

// isCharacter reports whether the episode has written a profile for one person, whose name is
// then the profile's: it is rare, limited to one model, or a post's.
func (s *State) isCharacter(id maps.ProfileID) bool {
	i := slices.IndexFunc(s.Episode.Book.Profiles, func(p maps.Profile) bool { return p.ID == id && p.Like != id })
	if i < 0 {
		return false
	}
	posted := slices.ContainsFunc(s.Episode.Sides, func(side maps.Side) bool {
		return slices.ContainsFunc(side.Posts, func(post maps.Post) bool { return post.Profile == id })
	})
	p := &s.Episode.Book.Profiles[i]
	return p.Rare || p.Most == 1 || posted
}
