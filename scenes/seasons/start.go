package seasons

import (
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// opponent is the choice of who plays against the cast. The zero value is the usual level.
type opponent struct{ wanted gamecore.Level }

// levelsFor lists who can play the other sides. It is empty if the rules move them all.
func levelsFor(rules gamecore.Campaign) []gamecore.Level {
	side := int(rules.CastSide())
	levels := gamecore.Opponents(slices.Delete(slices.Clone(rules.Sides()), side, side+1))
	if len(levels) == 0 {
		return nil
	}
	return append(levels, gamecore.Human)
}

func (o opponent) level(rules gamecore.Campaign) gamecore.Level {
	if slices.Contains(levelsFor(rules), o.wanted) {
		return o.wanted
	}
	return gamecore.Scripted
}

func (o *opponent) show(f *ui.Frame, r ui.Rect, rules gamecore.Campaign) {
	levels := levelsFor(rules)
	if len(levels) == 0 {
		f.Text(r, "The rules move the other side.", ui.Quiet(14))
		return
	}
	buttons := make([]ui.Button, len(levels))
	for i, level := range levels {
		buttons[i] = app.LevelButton(level)
	}
	was := slices.Index(levels, o.level(rules))
	if now := f.Choice(r, was, buttons...); now != was {
		o.wanted = levels[now]
	}
}

// seats gives the cast to the player, and each other side to the opponent if that can play it.
func (o opponent) seats(rules gamecore.Campaign, script *maps.Season) []gamecore.Seat {
	var levels []gamecore.Level
	for i, side := range rules.Sides() {
		level := o.level(rules)
		switch {
		case gamecore.Side(i) == rules.CastSide():
			level = gamecore.Human
		case side.Automatic || level != gamecore.Human && !side.Takes(level):
			level = gamecore.Opponent(script.Chapters[0].Episode, side)
		}
		levels = append(levels, level)
	}
	return gamecore.Seats(levels...)
}

// start begins a season, saves it and shows it.
func start(a *app.App, plan season.Plan) {
	plan.ID = gamecore.SeasonID(rand.Uint64())
	plan.Seed = app.RandomSeed()
	s, err := season.New(a.Rulesets, plan)
	if err == nil {
		err = a.Folder.AddSeason(s)
	}
	if err != nil {
		a.NotifyError("The season could not begin", err)
		return
	}
	a.Open.Season(s.ID)
}
