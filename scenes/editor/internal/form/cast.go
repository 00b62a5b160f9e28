package form

import (
	"fmt"
	"reflect"
	"strings"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// bill prices the cast of a side that the ruleset knows.
func (s *sheet) bill(id maps.SideID) *lineup.PricedCast {
	if seat, _, known := objectives.Seat(s.Rules, id); known && s.review.lineup != nil {
		return s.review.lineup.Cast(seat)
	}
	return &lineup.PricedCast{}
}

// profiles offers those that a side can hire.
func (s *sheet) profiles(id maps.SideID) (options []option[maps.ProfileID]) {
	for _, role := range s.bill(id).Roles {
		o := offer(role.Profile, role.Name, role.Blurb)
		o.Detail = fmt.Sprint(role.Ratings)
		options = append(options, o)
	}
	return options
}

func (s *sheet) cast(at place[maps.Side]) {
	const most = 12
	side := at(s.e)
	priced := s.bill(side.ID)
	s.heading("Ready cast")
	var names []string
	for i, m := range priced.Cast.Models[:min(len(priced.Cast.Models), most)] {
		names = append(names, priced.Name(i))
		if m.Count > 1 {
			names[i] = fmt.Sprintf("%s × %d", names[i], m.Count)
		}
	}
	if len(priced.Cast.Models) > most {
		names = append(names, "and more")
	}
	s.paragraph(words.Count(priced.Models, "model")+", "+priced.Cost(), ui.Strong(14))
	s.note(strings.Join(names, ", "))
	s.warn(priced.AllProblems()...)
	seat, _, known := objectives.Seat(s.Rules, side.ID)
	if !s.add("Edit the cast", "Opens the cast builder. Players may bring a cast of their own within the same limits.", unless(!known, "These rules have no such side.")) {
		return
	}
	l := lineup.New(s.Rules, s.e)
	s.Cast(l, seat, func() {
		if built := l.Cast(seat); built.Custom {
			s.edit("the change to the cast", func(e *maps.Episode) { at(e).Models = unfilled(built, side.Fill) })
		}
	})
}

// unfilled returns a cast without the plain models that the rest of its budget
// buys anyway, so that it goes on following the budget.
func unfilled(b *lineup.PricedCast, fill maps.ProfileID) (members []maps.Member) {
	for _, m := range b.Cast.Models {
		if b.Budget == 0 || !reflect.DeepEqual(m, maps.Member{Profile: fill, Count: m.Count}) {
			members = append(members, m)
		}
	}
	return members
}
