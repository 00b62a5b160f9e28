package setup

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/ui"
)

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	sc.stage.Backdrop(1)
	r := f.Dialog("Tonight's episode", 1160, 660)
	sc.showPicture(f, r.CutRight(500))
	r.CutRight(28)
	footer := r.CutBottom(48)
	r.CutBottom(10)
	f.Menu("setup", func() {
		start := ui.Button{Label: "Start", Main: true, Size: 19}
		if sc.fault != nil {
			start.Refusal = sc.fault.Error()
		}
		if f.Button(footer.CutRight(240), start) {
			if err := sc.Start(); err != nil {
				sc.stage.Fail("The game could not start", err)
			}
		}
		sc.episodeRow(f, &r)
		form := r.CutBottom(4 * rowHeight)
		sc.synopsis(f, r)
		sc.modeRow(f, &form)
		if sc.fault == nil {
			sc.sideRows(f, &form)
		}
		sc.seedRow(f, &form)
		if f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.stage.Open.Title()
		}
	})
}

const rowHeight = 52

// row takes a labelled row off the form, and returns the room for its buttons.
func row(f *ui.Frame, form *ui.Rect, label string) ui.Rect {
	r := form.CutTop(rowHeight).Inset(0, 4)
	f.Text(r.CutLeft(104), label, ui.Quiet(15))
	return r
}

func (sc *Scene) episodeRow(f *ui.Frame, r *ui.Rect) {
	n, i := len(sc.episodes), slices.Index(sc.episodes, sc.episode)
	top := r.CutTop(46)
	if n > 1 {
		pager := top.CutRight(150).Inset(0, 5)
		if f.Button(pager.CutLeft(44), ui.Button{Label: "←", Help: "The episode before"}) {
			sc.choose(sc.episodes[(i+n-1)%n])
		}
		if f.Button(pager.CutRight(44), ui.Button{Label: "→", Help: "The next episode"}) {
			sc.choose(sc.episodes[(i+1)%n])
		}
		f.Text(pager, strconv.Itoa(i+1)+" of "+strconv.Itoa(n), ui.Quiet(13).To(ui.Middle))
	}
	f.Text(top, sc.episode.Title, ui.Strong(36).In(paint.Amber))
	r.CutTop(6)
}

func (sc *Scene) synopsis(f *ui.Frame, r ui.Rect) {
	f.Paragraph(&r, sc.episode.Synopsis, ui.Style{Font: ui.Italic, Size: 16, Colour: paint.Cream})
	r.CutTop(4)
	if sc.fault != nil {
		f.Paragraph(&r, sc.fault.Error(), ui.Plain(14).In(ui.Alarm()))
		return
	}
	for _, info := range sc.rules.Sides() {
		if side := sc.episode.Side(info.ID); side != nil && r.H > 30 {
			r.CutTop(10)
			goal := r
			name := goal.CutLeft(104)
			f.Text(name.CutTop(19), info.Name, ui.Strong(14).In(stage.Colour(info)))
			f.Paragraph(&goal, side.Goal, ui.Plain(14))
			r.CutTop(max(r.H-goal.H, 19))
		}
	}
	var stars []string
	for _, side := range sc.episode.Sides {
		for _, member := range side.Models {
			if member.Name != "" && member.Count <= 1 {
				stars = append(stars, member.Name)
			}
		}
	}
	if r.CutTop(10); len(stars) > 0 && r.H > 20 {
		label := r.CutLeft(104)
		f.Text(label.CutTop(19), "Starring", ui.Strong(14).In(paint.Amber))
		f.Paragraph(&r, strings.Join(stars, ", "), ui.Plain(14))
	}
}

func (sc *Scene) modeRow(f *ui.Frame, form *ui.Rect) {
	modes := []stage.Mode{stage.Solo, stage.Hotseat, stage.Watch}
	sc.mode = modes[f.Choice(row(f, form, "Mode"), slices.Index(modes, sc.mode),
		ui.Button{Label: "Solo", Detail: "against the computer"},
		ui.Button{Label: "Hotseat", Detail: "friends at one screen"},
		ui.Button{Label: "Watch", Detail: "it plays itself"},
	)]
}

func (sc *Scene) sideRows(f *ui.Frame, form *ui.Rect) {
	sides := sc.rules.Sides()
	if sc.mode == stage.Solo {
		buttons := make([]ui.Button, len(sides))
		for i, side := range sides {
			buttons[i].Label = side.Name
		}
		sc.side = gamecore.Side(f.Choice(row(f, form, "You play"), int(sc.side), buttons...))
	}
	for i, side := range sides {
		if sc.human(gamecore.Side(i)) {
			continue
		}
		levels := levelsOf(side)
		buttons := make([]ui.Button, len(levels))
		for j, level := range levels {
			buttons[j] = levelButton(level)
		}
		sc.levels[i] = levels[f.Choice(row(f, form, side.Name), slices.Index(levels, sc.levels[i]), buttons...)]
	}
}

func levelButton(level gamecore.Level) ui.Button {
	switch level {
	case gamecore.Book:
		return ui.Button{Label: "By the book", Detail: "the printed solo rules"}
	case gamecore.Scripted:
		return ui.Button{Label: "Scripted", Detail: "rules of thumb"}
	case gamecore.Random:
		return ui.Button{Label: "Random", Detail: "any legal move"}
	default:
		return ui.Button{Label: string(level)}
	}
}

func (sc *Scene) seedRow(f *ui.Frame, form *ui.Rect) {
	r := row(f, form, "Seed")
	if f.Button(r.Cell(2, 3, 1, 6), ui.Button{Label: "Shuffle"}) {
		sc.seed, sc.typed = freshSeed(), false
	}
	switch digit, ok := f.Digit(); {
	case !ok:
	case digit < 0:
		sc.seed, sc.typed = sc.seed/10, true
	case !sc.typed:
		sc.seed, sc.typed = gamecore.Seed(digit), true
	case sc.seed < math.MaxUint64/10:
		sc.seed = sc.seed*10 + gamecore.Seed(digit)
	}
	field := ui.Rect{X: r.X, Y: r.Y, W: r.Cell(2, 3, 1, 6).X - r.X - 6, H: r.H}
	f.Border(field, 1, ui.Edge())
	f.Tip(field, "The same seed and the same choices give the same game.")
	field = field.Inset(14, 0)
	f.Text(field.CutRight(96), "type to change", ui.Quiet(12).To(ui.End))
	f.Text(field, strconv.FormatUint(uint64(sc.seed), 10), ui.Strong(16))
}
