package hud

import (
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Objectives is the card that says what a side is after, and how far it has got.
type Objectives struct {
	goal string
	own  []aim
	// threats are what the other sides score by. Those that would not end the game are shown only if there is room.
	threats []aim
	// enemy heads them.
	enemy string
	// hidden is the number of the side's own that there is no room for.
	hidden int
	place  ui.Rect
}

const (
	aimSign, aimGap, moreHeight, enemyHeight = 14, 4, 18, 13
	// mostAimLines is the most lines that the words of an objective take.
	mostAimLines = 3
)

// NewObjectives lists the objectives given, the viewer's tasks, its enemies' tasks, and their objectives that would end the game.
func NewObjectives(b *gameui.Scoreboard, viewer gamecore.Side, goal string, objectives []recap.Objective) Objectives {
	c := Objectives{goal: goal}
	for _, o := range objectives {
		help := strings.TrimSuffix(o.Title()+" · "+gameui.TermsOf(o), " · ")
		a := aim{text: o.Title(), help: help, progress: o.Progress, colour: paint.Amber, done: o.Won(), threat: o.Points < 0}
		if o.Forlorn && !a.threat {
			a.failed = true
			a.colour = paint.Dim
		}
		c.own = append(c.own, a)
		if rest, repeats := strings.CutPrefix(c.goal, o.Title()); repeats {
			c.goal = strings.TrimLeft(rest, ". ")
		}
	}
	for _, info := range b.Sides {
		if info.Undead != b.Sides[viewer].Undead {
			c.addFatalThreats(info, gameui.ObjectivesOf(info, b.Objectives))
		}
	}
	for side, tasks := range b.Tasks {
		info := b.Sides[side]
		for _, t := range tasks {
			a := aim{text: t.Text, help: t.Text + ". " + t.Detail, rule: t.Rule, progress: t.Progress, colour: paint.Amber, done: t.Done()}
			switch {
			case side == int(viewer):
				c.own = append(c.own, a)
			case info.Undead != b.Sides[viewer].Undead && !slices.ContainsFunc(c.threats, func(known aim) bool { return known.text == a.text }):
				c.enemy = "The " + info.Name + " want to"
				a.colour = paint.SideColour(info)
				a.threat = true
				c.threats = append(c.threats, a)
			}
		}
	}
	open := slices.DeleteFunc(slices.Clone(c.own), func(a aim) bool { return a.settled() })
	c.own = slices.Concat(open, slices.DeleteFunc(c.own, func(a aim) bool { return !a.settled() }))
	return c
}

// addFatalThreats lists those of an enemy's objectives that would end the game, unless they are listed already.
func (c *Objectives) addFatalThreats(enemy gamecore.SideInfo, objectives []recap.Objective) {
	for _, o := range objectives {
		listed := slices.ContainsFunc(c.own, func(a aim) bool { return a.text == o.Title() })
		if o.Ends && !o.Forlorn && !listed {
			c.enemy = "The " + enemy.Name + " want to"
			c.threats = append(c.threats, aim{
				text: o.Title(), help: o.Title() + " · " + gameui.TermsOf(o), progress: o.Progress, colour: paint.SideColour(enemy), threat: true, fatal: true,
			})
		}
	}
}

func goalStyle() ui.Style { return ui.Style{Font: ui.Italic, Size: 12, Colour: paint.Cream} }

// LayOut places the card at the top of a column, and cuts its height off that. To keep within
// a wanted height it leaves out the lesser threats, and then the goal's words. It leaves out objectives
// only if they would take more than a third of the column.
func (c *Objectives) LayOut(f *ui.Frame, column *ui.Rect, wanted float64) {
	width := column.W - 2*pad
	if c.height(f, width) > wanted {
		c.threats = slices.DeleteFunc(c.threats, func(a aim) bool { return !a.fatal })
	}
	if c.height(f, width) > wanted && len(c.own) > 0 {
		c.goal = ""
	}
	for len(c.own) > 1 && c.height(f, width) > max(wanted, column.H/3) {
		c.own = c.own[:len(c.own)-1]
		c.hidden++
	}
	if c.goal != "" || len(c.own)+len(c.threats) > 0 {
		c.place = column.CutTop(c.height(f, width))
		column.CutTop(Gutter)
	}
}

func (c *Objectives) height(f *ui.Frame, width float64) float64 {
	height := 2.0*(pad-2) - aimGap/2
	if c.goal != "" {
		height += f.Height(c.goal, width, goalStyle()) + aimGap
	}
	for _, a := range slices.Concat(c.own, c.threats) {
		height += a.height(f, width)
	}
	if len(c.threats) > 0 {
		height += enemyHeight
	}
	if c.hidden > 0 {
		height += moreHeight
	}
	return height
}

// Show draws the card, and reports whether it has been clicked.
func (c *Objectives) Show(f *ui.Frame) (clicked bool) {
	if c.place.H == 0 {
		return false
	}
	Plate(f, c.place)
	r := c.place.Inset(pad, pad-2)
	if c.goal != "" {
		f.Paragraph(&r, c.goal, goalStyle())
		r.CutTop(aimGap)
	}
	for i, a := range slices.Concat(c.own, c.threats) {
		if i == len(c.own) {
			f.Text(r.CutTop(enemyHeight), ui.Capitals(c.enemy), ui.Strong(9).In(a.colour))
		}
		row := r.CutTop(a.height(f, r.W))
		clicked = f.Hotspot(row, ui.Button{Label: a.text, Detail: a.count(), Help: a.help, Rule: ui.RuleID(a.rule)}) || clicked
		a.show(f, row)
	}
	if c.hidden > 0 {
		more := strconv.Itoa(c.hidden) + " more"
		row := r.CutTop(moreHeight)
		clicked = f.Hotspot(row, ui.Button{Label: more, Help: "The briefing lists them all."}) || clicked
		f.Text(row, more, ui.Quiet(12).To(ui.End))
	}
	return clicked
}

// QuarryMarks marks the models that some tasks are about, where they stand now.
func (g Game) QuarryMarks(tasks []gamecore.Task) (marks []gamecore.Mark) {
	for _, task := range tasks {
		for _, id := range task.Quarry {
			if b := g.board(); b.Has(id) && b.Model(id).InGame() {
				marks = append(marks, gamecore.Mark{At: b.Model(id).Base.At, Label: b.Model(id).Name})
			}
		}
	}
	return marks
}

// OwnMark marks the viewer's one living model, if there are others of the living to mistake it for.
func (g Game) OwnMark() []gamecore.Mark {
	var own []gamecore.Mark
	rivals := false
	for i := range g.board().Models {
		switch m := &g.board().Models[i]; {
		case !m.InPlay() || g.Animator.Undead(m):
		case m.Side == g.Viewer:
			own = append(own, gamecore.Mark{At: m.Base.At, Label: "You: " + m.Name})
		default:
			rivals = true
		}
	}
	if len(own) != 1 || !rivals {
		return nil
	}
	return own
}
