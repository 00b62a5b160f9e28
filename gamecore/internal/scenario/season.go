package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Season is what a game keeps because it is part of a season. Copies share its list, which is replaced whole.
type Season struct {
	// Actors has the models that [Scenario.AddCast] and [Scenario.AddFallen] have brought on.
	Actors []Actor `json:"actors,omitempty"`
	// Owed is the part of a model, in hundredths, that rounding has so far taken from the horde.
	Owed int `json:"owed,omitempty"`
}

// Actor is the model that plays one of a season's cast, alive or dead.
type Actor struct {
	Model  gamecore.ModelID      `json:"model"`
	Member gamecore.CastMemberID `json:"member"`
}

// castSide is the side whose cast a season carries over.
const castSide gamecore.Side = 0

// addRegulars puts a season's living on the board, in place of the episode's own cast.
func (s *Scenario) addRegulars() {
	for _, m := range s.game.Season.Billed(s.game.Terms(castSide).Models) {
		id := s.host.AddRegular(m)
		s.Name(id, m.Member.ID)
		s.cast(id, m.ID)
	}
}

// AddFallen puts a season's walking dead on the board, by name and waiting to be set down.
func (s *Scenario) AddFallen(horde gamecore.Side) (ids []gamecore.ModelID) {
	if s.game.Season == nil {
		return nil
	}
	for _, m := range s.game.Season.Dead {
		id := s.host.AddModel(horde, maps.Member{Name: m.Name, Profile: s.host.BasicZombie(), Count: 1})
		s.cast(id, m.ID)
		s.game.Figure(id).Note(gamecore.SeasonsRule, "{model} is back, and walks with the dead.")
		ids = append(ids, id)
	}
	return ids
}

func (s *Scenario) cast(model gamecore.ModelID, member gamecore.CastMemberID) {
	s.Season.Actors = append(slices.Clip(s.Season.Actors), Actor{model, member})
}

// MemberOf returns whom one of the [Season.Actors] plays, or nil for any other model.
func (s *Scenario) MemberOf(model gamecore.ModelID) *gamecore.CastMember {
	i := slices.IndexFunc(s.Season.Actors, func(a Actor) bool { return a.Model == model })
	if i < 0 {
		return nil
	}
	return gamecore.Party{Members: slices.Concat(s.game.Season.Living, s.game.Season.Dead)}.Member(s.Season.Actors[i].Member)
}

// hasMet reports whether a post is a character who is, or was, in the season's cast. Such a post is left out.
func (s *Scenario) hasMet(post *maps.Post) bool {
	return s.game.Season != nil && slices.Contains(s.game.Season.Met, post.ID)
}

// Guest returns the new member that a post makes, if it is one of the season's characters and has come into play. Otherwise it is nil.
func (s *Scenario) Guest(model gamecore.ModelID) *gamecore.CastMember {
	i := slices.IndexFunc(s.Posts, func(p Post) bool { return p.Model == model && p.Side == castSide })
	if i < 0 {
		return nil
	}
	member := s.game.Terms(castSide).Posts[s.Posts[i].Index].Member
	if !slices.Contains(s.game.Season.Characters, member.ID) || s.game.Board.Model(model).Posture == gamecore.Bystander {
		return nil
	}
	member.Name = s.game.Board.Model(model).Name
	member.Count = 1
	return &gamecore.CastMember{Member: member}
}

// Allow returns how many models of a profile arrive, where the episode or the rules call for n. In a season the horde
// grows or shrinks with the cast, and what is rounded off is made up next time. One alone is left alone, as it may be a boss,
// and there are never fewer of those whose losses the story counts.
func (s *Scenario) Allow(side gamecore.Side, profile maps.ProfileID, n int) int {
	if n == 1 {
		return n
	}
	return max(s.scale(side, profile, n), min(n, 1))
}

// allowPurse is Allow for a spawn's ratings. It goes by whole models of the cheapest kind.
func (s *Scenario) allowPurse(side gamecore.Side, onOffer []Recruit, purse maps.Ratings) maps.Ratings {
	if len(onOffer) == 0 {
		return purse
	}
	cheapest := slices.MinFunc(onOffer, func(a, b Recruit) int { return int(a.Cost - b.Cost) })
	n := int(purse / cheapest.Cost)
	return purse + maps.Ratings(s.scale(side, cheapest.Profile, n)-n)*cheapest.Cost
}

func (s *Scenario) scale(side gamecore.Side, profile maps.ProfileID, n int) int {
	in := s.game.Season
	if in == nil || in.Horde == 0 || n == 0 || !s.game.Sides[side].Undead || in.Horde < 100 && s.countsLosses(side, profile) {
		return n
	}
	due := n*int(in.Horde) + s.Season.Owed
	n = (due + 50) / 100
	s.Season.Owed = due - 100*n
	return n
}

// countsLosses reports whether a condition counts the lost of a side or of a profile.
func (s *Scenario) countsLosses(side gamecore.Side, profile maps.ProfileID) (counts bool) {
	s.game.Episode.EachCondition(func(_ string, c *maps.Condition) {
		named := c.Who == maps.Who(profile) || c.Who == maps.Who(s.game.Sides[side].ID)
		counts = counts || c.Kind == maps.IfLost && c.Number > 1 && named
	})
	return counts
}
