package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/lookup"
	"deadair/maps"
	"deadair/physics"
)

// checker holds a sound episode, and what has been found wrong with it.
type checker struct {
	*maps.Episode
	layout *maps.Layout
	words  gamecore.Vocabulary
	// scene is the bare table at the start, with every door open that is not locked.
	// unbarred is the same without the barriers.
	scene, unbarred physics.Scene
	barriers        []barrier
	// forces runs parallel to the episode's sides.
	forces []force
	// These are by the radius of a base, and hold only what has been asked for.
	firstGrounds, grounds map[physics.Length]*ground
	homes                 map[homeKey]parts
	// outlook is all that can come of the story. A map has none.
	outlook *outlook
	// demands are the rules' own, once a game has been set up.
	demands  gamecore.Demands
	findings []Finding
}

// force is a side and its starting models.
type force struct {
	*maps.Side
	key    string
	side   gamecore.Side
	undead bool
	// starts are where a trial set-up put its models, and cramped is set once its zones are found too small.
	starts  []physics.Point
	cramped bool
	// cast has the largest bases first. It leaves out the posts.
	cast, posts []model
	// roles are all the profiles that the side could hire.
	roles []gamecore.Role
}

// model is one model of a force.
type model struct {
	profile maps.ProfileID
	name    string
	radius  physics.Length
}

func (p model) base(at physics.Point) physics.Base { return physics.Base{At: at, Radius: p.radius} }

// size describes the model's base, as in "a 40 mm base (Tank)".
func (p model) size() string {
	mm := (int(p.radius)*508 + 5000) / 10_000
	if p.name == "" {
		return fmt.Sprintf("a %d mm base", mm)
	}
	return fmt.Sprintf("a %d mm base (%s)", mm, p.name)
}

func newChecker(rules gamecore.Ruleset, e *maps.Episode) *checker {
	s := &checker{
		Episode: e, layout: e.Layout(),
		firstGrounds: map[physics.Length]*ground{}, grounds: map[physics.Length]*ground{}, homes: map[homeKey]parts{},
	}
	s.layScenes()
	if !e.IsMap() {
		s.words = rules.Vocabulary()
	}
	for i := range e.Sides {
		s.forces = append(s.forces, muster(rules, e, i))
	}
	return s
}

func muster(rules gamecore.Ruleset, e *maps.Episode, i int) force {
	terms := &e.Sides[i]
	side := gamecore.Side(slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.ID == terms.ID }))
	t := force{Side: terms, side: side, key: fmt.Sprintf("side[%d]", i), undead: rules.Sides()[side].Undead, roles: rules.Casting().Roles(side)}
	review := rules.Casting().Review(e, side)
	for j, m := range terms.Models {
		p := t.hire(m.Profile)
		p.radius = cmp.Or(review.Members[j].Model.Base.Radius, p.radius)
		t.cast = append(t.cast, slices.Repeat([]model{p}, m.Count)...)
	}
	// The rules may have cut the list short, to suit a budget.
	t.cast = t.cast[:min(len(t.cast), review.Models-review.Filled)]
	t.cast = append(t.cast, slices.Repeat([]model{t.hire(terms.Fill)}, review.Filled)...)
	slices.SortStableFunc(t.cast, largestFirst)
	for _, post := range terms.Posts {
		t.posts = append(t.posts, t.hire(post.Profile))
	}
	return t
}

func largestFirst(a, b model) int { return cmp.Compare(b.radius, a.radius) }

func (t *force) hire(profile maps.ProfileID) model {
	for _, role := range t.roles {
		if role.Profile == profile {
			return model{profile, role.Name, role.Model.Base.Radius}
		}
	}
	return model{profile: profile, radius: physics.StandardRadius}
}

// sizes has one model for each size of base in a force, the smallest first.
func (t *force) sizes() []model { return sizesOf(slices.Concat(t.cast, t.posts)) }

func sizesOf(players []model) []model {
	slices.SortStableFunc(players, func(a, b model) int { return largestFirst(b, a) })
	players = slices.CompactFunc(players, func(a, b model) bool { return a.radius == b.radius })
	if len(players) == 0 {
		return []model{{radius: physics.StandardRadius}}
	}
	players[0].name = "" // it stands for everyone
	return players
}

func (s *checker) force(id maps.SideID) *force {
	return lookup.First(s.forces, func(t force) bool { return t.ID == id })
}

// warn keeps the cause to one line, whatever names are in it.
func (s *checker) warn(key string, at *physics.Point, cause string) {
	cause = strings.Join(strings.Fields(cause), " ")
	if len(s.findings) < mostFindings {
		s.findings = append(s.findings, Finding{Problem: maps.Problem{Key: key, Cause: cause}, At: at})
	}
}

// warnedOf reports whether there is a finding about a key already.
func (s *checker) warnedOf(key string) bool {
	return slices.ContainsFunc(s.findings, func(f Finding) bool { return f.Key == key })
}

// zoneAt returns a zone's key and its middle.
func (s *checker) zoneAt(id maps.ID) (string, *physics.Point) {
	i := slices.IndexFunc(s.Zones, func(z maps.Zone) bool { return z.ID == id })
	return fmt.Sprintf("zone[%d]", i), new(s.layout.Zone(id).Centre())
}

// called quotes a thing's name, or its id if it has none.
func called(name string, id maps.ID) string { return fmt.Sprintf("%q", cmp.Or(name, string(id))) }
