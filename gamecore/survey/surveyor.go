package survey

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// surveyor holds a sound episode, and what has been found wrong with it.
type surveyor struct {
	*maps.Episode
	layout *maps.Layout
	words  gamecore.Vocabulary
	// scene is the bare table, with every door open that can be opened.
	scene physics.Scene
	// troupes runs parallel to the episode's sides.
	troupes []troupe
	grounds map[physics.Length]*ground
	// demands are the rules' own, once a game has been set up.
	demands  gamecore.Demands
	findings []Finding
}

// troupe is a side and its starting models.
type troupe struct {
	*maps.Side
	key    string
	side   gamecore.Side
	undead bool
	// starts are where a trial set-up put its models, and cramped is set once its zones are found too small.
	starts  []physics.Point
	cramped bool
	// cast has the largest bases first. It leaves out the posts.
	cast, posts []player
	// roles are all the profiles that the side could hire.
	roles []gamecore.Role
}

// player is one model of a troupe.
type player struct {
	profile maps.ProfileID
	name    string
	radius  physics.Length
}

func (p player) base(at physics.Point) physics.Base { return physics.Base{At: at, Radius: p.radius} }

// size describes the model's base, as in "a 40 mm base (Tank)".
func (p player) size() string {
	mm := (int(p.radius)*508 + 5000) / 10_000
	if p.name == "" {
		return fmt.Sprintf("a %d mm base", mm)
	}
	return fmt.Sprintf("a %d mm base (%s)", mm, p.name)
}

func newSurveyor(rules gamecore.Ruleset, e *maps.Episode) *surveyor {
	s := &surveyor{Episode: e, layout: e.Layout(), grounds: map[physics.Length]*ground{}}
	s.scene.Table = s.layout.Table
	for i, piece := range s.layout.Pieces {
		if id := physics.PieceID(i + 1); piece.Locked {
			s.scene.Barred.Add(id)
		} else if piece.Kind == physics.Door {
			s.scene.Open.Add(id)
		}
	}
	if !e.IsMap() {
		s.words = rules.Vocabulary()
	}
	for i := range e.Sides {
		s.troupes = append(s.troupes, muster(rules, e, i))
	}
	return s
}

func muster(rules gamecore.Ruleset, e *maps.Episode, i int) troupe {
	terms := &e.Sides[i]
	side := gamecore.Side(slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.ID == terms.ID }))
	t := troupe{Side: terms, side: side, key: fmt.Sprintf("side[%d]", i), undead: rules.Sides()[side].Undead, roles: rules.Casting().Roles(side)}
	review := rules.Casting().Review(e, side)
	for j, m := range terms.Models {
		p := t.hire(m.Profile)
		p.radius = cmp.Or(review.Members[j].Model.Base.Radius, p.radius)
		t.cast = append(t.cast, slices.Repeat([]player{p}, m.Count)...)
	}
	// The rules may have cut the list short, to suit a budget.
	t.cast = t.cast[:min(len(t.cast), review.Models-review.Filled)]
	t.cast = append(t.cast, slices.Repeat([]player{t.hire(terms.Fill)}, review.Filled)...)
	slices.SortStableFunc(t.cast, largestFirst)
	for _, post := range terms.Posts {
		t.posts = append(t.posts, t.hire(post.Profile))
	}
	return t
}

func largestFirst(a, b player) int { return cmp.Compare(b.radius, a.radius) }

func (t *troupe) hire(profile maps.ProfileID) player {
	for _, role := range t.roles {
		if role.Profile == profile {
			return player{profile, role.Name, role.Model.Base.Radius}
		}
	}
	return player{profile: profile, radius: physics.StandardRadius}
}

// sizes has one model for each size of base in a troupe, the smallest first.
func (t *troupe) sizes() []player { return sizesOf(slices.Concat(t.cast, t.posts)) }

func sizesOf(players []player) []player {
	slices.SortStableFunc(players, func(a, b player) int { return largestFirst(b, a) })
	players = slices.CompactFunc(players, func(a, b player) bool { return a.radius == b.radius })
	if len(players) == 0 {
		return []player{{radius: physics.StandardRadius}}
	}
	players[0].name = "" // it stands for everyone
	return players
}

func (s *surveyor) troupe(id maps.SideID) *troupe {
	if i := slices.IndexFunc(s.troupes, func(t troupe) bool { return t.ID == id }); i >= 0 {
		return &s.troupes[i]
	}
	return nil
}

func (s *surveyor) warn(key string, at *physics.Point, cause string) {
	if len(s.findings) < mostFindings {
		s.findings = append(s.findings, Finding{Problem: maps.Problem{Key: key, Cause: cause}, At: at})
	}
}

// zoneAt returns a zone's key and its middle.
func (s *surveyor) zoneAt(id maps.ID) (string, *physics.Point) {
	i := slices.IndexFunc(s.Zones, func(z maps.Zone) bool { return z.ID == id })
	return fmt.Sprintf("zone[%d]", i), new(s.layout.Zone(id).Centre())
}

// called quotes a thing's name, or its id if it has none.
func called(name string, id maps.ID) string { return fmt.Sprintf("%q", cmp.Or(name, string(id))) }
