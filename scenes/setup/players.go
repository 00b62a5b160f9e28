package setup

import (
	"slices"
	"strconv"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) showMode(f *ui.Frame, r ui.Rect) {
	modes := []app.Mode{app.Solo, app.Hotseat, app.Watch}
	mode := modes[f.Choice(labelled(f, r, "Mode"), slices.Index(modes, sc.mode),
		ui.Button{Label: "Solo", Detail: "against the computer"},
		ui.Button{Label: "Hotseat", Detail: "friends at one screen"},
		ui.Button{Label: "Watch", Detail: "it plays itself"},
	)]
	if mode != sc.mode {
		sc.mode = mode
		sc.seatPeople()
	}
}

// playable lists the sides that the rules do not move.
func (sc *Scene) playable() (sides []gamecore.Side) {
	for i, side := range sc.sides {
		if !side.Automatic {
			sides = append(sides, gamecore.Side(i))
		}
	}
	return sides
}

// seatPeople fills the seats as the mode usually does, and brings in a second side if hotseat needs one.
func (sc *Scene) seatPeople() {
	if _, _, most := gamecore.Players(sc.lineup.Rules); sc.mode == app.Hotseat && len(sc.playable()) < 2 && most >= 2 {
		sc.changeSides(gamecore.WithPlayers(sc.lineup.Rules, sc.lineup.Original, 2))
	}
	sc.people = sc.playable()
	switch sc.mode {
	case app.Solo:
		sc.people = sc.people[:1]
	case app.Watch:
		sc.people = nil
	case app.Hotseat:
	}
}

// seatAt gives a side to a person, or to the computer at some level.
func (sc *Scene) seatAt(side gamecore.Side, level gamecore.Level) {
	sc.people = slices.DeleteFunc(sc.people, func(s gamecore.Side) bool { return s == side })
	if level == gamecore.Human {
		sc.people = append(sc.people, side)
		slices.Sort(sc.people)
	} else {
		sc.levels[side] = level
	}
	sc.mode = app.ModeOf(sc.seats())
}

// showPlayers asks how many sides play, where the rules allow a choice, and otherwise which
// side is the player's.
func (sc *Scene) showPlayers(f *ui.Frame, r ui.Rect) {
	rules := sc.lineup.Rules
	if now, most := gamecore.Hordes(rules); most > 1 {
		row := r.CutRight(r.W * 0.38)
		row.CutLeft(16)
		if n := chooseNumber(f, labelled(f, row, "Hordes"), now, 1, most, "zombie side"); n != now {
			sc.changeSides(gamecore.WithHordes(rules, sc.lineup.Original, n))
			return
		}
	}
	if now, least, most := gamecore.Players(rules); most > least {
		if n := chooseNumber(f, labelled(f, r, "Players"), now, least, most, "living side"); n != now {
			sc.changeSides(gamecore.WithPlayers(rules, sc.lineup.Original, n))
		}
	} else if sc.mode == app.Solo {
		var buttons []ui.Button
		for _, side := range sc.sides {
			buttons = append(buttons, ui.Button{Label: side.Name})
		}
		sc.people[0] = gamecore.Side(f.Choice(labelled(f, r, "You play"), int(sc.people[0]), buttons...))
	}
}

func chooseNumber(f *ui.Frame, r ui.Rect, now, least, most int, of string) int {
	var buttons []ui.Button
	for n := least; n <= most; n++ {
		buttons = append(buttons, ui.Button{Label: strconv.Itoa(n), Help: words.Count(n, of)})
	}
	return least + f.Choice(r, now-least, buttons...)
}

// changeSides is [Scene.rearrange], unless the episode's story needs the sides that it has.
func (sc *Scene) changeSides(e *maps.Episode) {
	if err := gamecore.CheckSides(sc.lineup.Rules, e); err != nil {
		sc.app.NotifyError("The sides are unchanged", err)
		return
	}
	sc.rearrange(e)
}

// rearrange switches to a copy of the episode with other sides or variants. The remaining
// sides keep their players, and their casts unless those have been redistributed.
func (sc *Scene) rearrange(e *maps.Episode) {
	was := sc.lineup
	before := sc.sides
	seats := sc.seats()
	sc.episode, sc.lineup = e, lineup.New(was.Rules.For(e), e)
	sc.seatComputers()
	for i, info := range sc.sides {
		side, old := gamecore.Side(i), slices.IndexFunc(before, func(s gamecore.SideInfo) bool { return s.ID == info.ID })
		if old < 0 && sc.mode == app.Hotseat || old >= 0 && seats[old].Level == gamecore.Human {
			sc.people = append(sc.people, side)
		} else if old >= 0 {
			sc.levels[side] = seats[old].Level
		}
		if old >= 0 && len(was.EpisodeSide(gamecore.Side(old)).Models) == len(sc.lineup.EpisodeSide(side).Models) {
			sc.lineup.Set(side, was.Cast(gamecore.Side(old)).SideCast)
		}
	}
	if sc.mode == app.Solo && len(sc.people) == 0 {
		sc.people = sc.playable()[:1]
	}
	sc.mode = app.ModeOf(sc.seats())
}

// shown lists the sides that get a panel, the living first. With more than two sides,
// automatic ones are left out.
func (sc *Scene) shown() []gamecore.Side {
	if len(sc.sides) == 2 {
		return []gamecore.Side{0, 1}
	}
	var living, dead []gamecore.Side
	for _, side := range sc.playable() {
		if sc.sides[side].Undead {
			dead = append(dead, side)
		} else {
			living = append(living, side)
		}
	}
	return append(living, dead...)
}
