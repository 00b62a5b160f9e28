package between

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/store"
)

// company is a season's cast as the pages show it.
type company struct {
	roster season.Roster
	// members has the living, then the strangers, then the dead.
	members []*member
	// shared is what the cast can do as a whole.
	shared []gamecore.Preparation
}

// billing is a member's part in the next episode.
type billing int

const (
	unbilled billing = iota // dead, or there is no next episode yet
	playing
	resting
	joining
	turnedAway
)

type member struct {
	seasonui.Person
	career  gamecore.Career
	billing billing
	// options are all that the member can do but for lineUp, which changes its billing and may be nil.
	options []gamecore.Preparation
	lineUp  *gamecore.Preparation
}

func newCompany(s *season.Season, settings *store.Settings) *company {
	c := &company{roster: s.Roster()}
	add := func(who season.Regular, b billing) *member {
		m := &member{Person: seasonui.Portray(s, who, settings), career: s.Rules().Career(who.CastMember), billing: b}
		c.members = append(c.members, m)
		return m
	}
	for _, who := range s.Who(gamecore.Alive) {
		m := add(who, c.billingOf(who.ID))
		var lineUps []gamecore.Preparation
		m.options, lineUps = splitLineUp(s.Preparations(who.ID))
		m.lineUp = nth(lineUps, 0)
	}
	// There is one of these for each stranger, in the order of the roster.
	var welcomes []gamecore.Preparation
	c.shared, welcomes = splitLineUp(s.Preparations(0))
	for i, stranger := range slices.Concat(c.roster.Strangers, c.roster.TurnedAway) {
		m := add(season.Regular{CastMember: stranger, Condition: gamecore.Alive}, joining)
		m.lineUp = nth(welcomes, i)
		if i >= len(c.roster.Strangers) {
			m.billing = turnedAway
		}
	}
	for _, who := range s.Who(gamecore.Walking, gamecore.AtRest) {
		add(who, unbilled)
	}
	return c
}

func splitLineUp(all []gamecore.Preparation) (others, lineUps []gamecore.Preparation) {
	for _, p := range all {
		if p.Kind == gamecore.LineUp {
			lineUps = append(lineUps, p)
		} else {
			others = append(others, p)
		}
	}
	return others, lineUps
}

func nth(list []gamecore.Preparation, i int) *gamecore.Preparation {
	if i >= len(list) {
		return nil
	}
	return &list[i]
}

func (c *company) billingOf(id gamecore.CastMemberID) billing {
	switch is := func(m gamecore.CastMember) bool { return m.ID == id }; {
	case slices.ContainsFunc(c.roster.Playing, is):
		return playing
	case slices.ContainsFunc(c.roster.Resting, is):
		return resting
	}
	return unbilled
}

// member returns the one of the cast with an id, or nil.
func (c *company) member(id gamecore.CastMemberID) *member {
	return c.find(func(m *member) bool { return m.ID == id && !m.stranger() })
}

func (c *company) find(wanted func(*member) bool) *member {
	if i := slices.IndexFunc(c.members, wanted); i >= 0 {
		return c.members[i]
	}
	return nil
}

func (c *company) people(wanted func(*member) bool) (people []seasonui.Person) {
	for _, m := range c.members {
		if wanted(m) {
			people = append(people, m.Person)
		}
	}
	return people
}

// unspent names those who could still buy something worth having.
func (c *company) unspent() (names []string) {
	for _, m := range c.members {
		if worthBuying(m.options) {
			names = append(names, m.Name)
		}
	}
	if worthBuying(c.shared) {
		names = append(names, "the company")
	}
	return names
}

func (m *member) stranger() bool { return m.billing == joining || m.billing == turnedAway }

func worthBuying(options []gamecore.Preparation) bool {
	return slices.ContainsFunc(options, func(p gamecore.Preparation) bool { return p.Cost != "" && advisable(p) })
}

// advisable reports whether the computer would consider a preparation now.
func advisable(p gamecore.Preparation) bool { return p.WhyNot == "" && p.Merit > 0 }
