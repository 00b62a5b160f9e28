package season

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
)

// Ledger is what the cast has done since the last episode, and how things stood before.
type Ledger struct {
	Before gamecore.Party `json:"before"`
	Done   []Decision     `json:"done"`
}

// Decision is a preparation that has been made, and can be taken back.
type Decision struct {
	// Member is zero if it was the whole cast's.
	Member gamecore.CastMemberID  `json:"member,omitempty"`
	ID     gamecore.PreparationID `json:"id"`
	// Text tells of it in a sentence.
	Text string `json:"text"`
	Cost string `json:"cost,omitempty"`
}

// option is a preparation, and the doing of it.
type option struct {
	gamecore.Preparation
	do func()
}

// party returns a copy of the living and the stores.
func (s *Season) party() gamecore.Party {
	return gamecore.Party{Members: members(s.Who(gamecore.Alive)), Stores: s.Held}.Clone()
}

func (s *Season) setParty(p gamecore.Party) {
	for _, m := range p.Members {
		s.Cast[m.ID-1].CastMember = m
	}
	s.Held = p.Stores
}

// Preparations lists what one of the living can do before the next episode, or for zero what the cast
// can do as a whole. Those that cannot be done yet say why. It takes a moment, so keep the list until the season changes.
func (s *Season) Preparations(id gamecore.CastMemberID) (list []gamecore.Preparation) {
	for _, o := range s.options(id) {
		o.Apply = nil
		list = append(list, o.Preparation)
	}
	return list
}

func (s *Season) options(id gamecore.CastMemberID) []option {
	if s.Over() || id != 0 && s.party().Member(id) == nil {
		return nil
	}
	return append(s.lineUpOptions(id), s.rulesOptions(id)...)
}

func (s *Season) rulesOptions(id gamecore.CastMemberID) (list []option) {
	party := s.party()
	for _, p := range s.rules.Preparations(party, id) {
		list = append(list, option{p, func() {
			s.Ledger = cmp.Or(s.Ledger, &Ledger{Before: party})
			s.Ledger.Done = append(s.Ledger.Done, Decision{id, p.ID, p.Done, p.Cost})
			after := party.Clone()
			p.Apply(&after)
			s.setParty(after)
		}})
	}
	return list
}

// Do makes one of the [Season.Preparations]. If it returns an error, that is a [gamecore.Refusal] and nothing has changed.
func (s *Season) Do(member gamecore.CastMemberID, id gamecore.PreparationID) error {
	options := s.options(member)
	i := slices.IndexFunc(options, func(o option) bool { return o.ID == id })
	switch {
	case i < 0:
		return gamecore.Refusal("That cannot be done now.")
	case options[i].WhyNot != "":
		return options[i].WhyNot
	}
	options[i].do()
	return nil
}

// Decisions lists what can be taken back, the oldest first. A change of line-up is not among them: it has an opposite.
func (s *Season) Decisions() []Decision {
	if s.Ledger == nil {
		return nil
	}
	return s.Ledger.Done
}

// TakeBack undoes one of the [Season.Decisions], and keeps the rest. If it returns an error,
// that is a [gamecore.Refusal] and nothing has changed.
func (s *Season) TakeBack(index int) error {
	done := s.Decisions()
	if index < 0 || index >= len(done) {
		return gamecore.Refusal("There is nothing to take back.")
	}
	trial := *s
	trial.Cast = slices.Clone(s.Cast)
	trial.TakeAllBack()
	for _, d := range slices.Concat(done[:index], done[index+1:]) {
		if trial.Do(d.Member, d.ID) != nil {
			return gamecore.Refusal(fmt.Sprintf("Something later depends on it. Take this back first: %s", d.Text))
		}
	}
	s.Company = trial.Company
	return nil
}

// TakeAllBack undoes all of the [Season.Decisions].
func (s *Season) TakeAllBack() {
	if s.Ledger != nil {
		s.setParty(s.Ledger.Before.Clone())
		s.Ledger = nil
	}
}

// Prepare makes the computer's picks, on top of whatever has been done. Each can be taken back.
// If the episode has no room for all, the weakest sit it out.
func (s *Season) Prepare() {
	if s.Over() {
		return
	}
	// Things are handed round before any member shops for what it lacks.
	for _, kind := range []gamecore.PreparationKind{gamecore.HandOver, ""} {
		for _, who := range s.Who(gamecore.Alive) {
			s.pickAll(who.ID, kind)
		}
	}
	s.pickAll(0, "")
	s.restTheWeakest()
}

// pickAll makes the preparation with the most merit, for as long as there is one. An empty kind is any.
func (s *Season) pickAll(id gamecore.CastMemberID, kind gamecore.PreparationKind) {
	for {
		options := slices.DeleteFunc(s.rulesOptions(id), func(o option) bool {
			return o.Merit <= 0 || o.WhyNot != "" || kind != "" && o.Kind != kind
		})
		if len(options) == 0 {
			return
		}
		slices.MaxFunc(options, func(a, b option) int { return a.Merit - b.Merit }).do()
	}
}

func (s *Season) restTheWeakest() {
	limit := s.Roster().Limit
	willing := slices.DeleteFunc(s.Who(gamecore.Alive), func(who Regular) bool { return !who.available() })
	if limit == 0 || len(willing) <= limit {
		return
	}
	slices.SortStableFunc(willing, func(a, b Regular) int {
		return cmp.Or(len(a.Injuries)-len(b.Injuries), s.rules.Worth(b.CastMember)-s.rules.Worth(a.CastMember))
	})
	for _, who := range willing[limit:] {
		s.Cast[who.ID-1].SitsOut = true
	}
}
