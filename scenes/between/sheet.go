package between

import (
	"cmp"
	"fmt"
	"image/color"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/words"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// showStory draws who a member is and what they have been through, over the button that rests them or brings them back.
func (p *castPage) showStory(sc *Scene, f *ui.Frame, r ui.Rect, m *member) {
	const face = 96
	if m.lineUp != nil {
		sc.showLineUp(f, r.CutBottom(44).Inset(0, 4), m)
	}
	seasonui.Text(f, r, &p.story, func(column *ui.Rect) {
		column.CutTop(4)
		head := column.CutTop(face)
		m.ShowFace(f, head.CutLeft(face), 1)
		head.CutLeft(12)
		head = head.Centred(head.W, 80)
		f.Text(head.CutTop(28), m.Name, ui.Strong(22).In(m.Colour()))
		f.Paragraph(&head, m.Sheet.Role, ui.Plain(13))
		if m.Episodes > 0 || m.Kills > 0 {
			f.Paragraph(&head, fmt.Sprintf("%s · %d put down", words.Count(m.Episodes, "episode"), m.Kills), ui.Quiet(13))
		}
		column.CutTop(8)
		f.Paragraph(column, m.Story, seasonui.Slanted(14))
		if m.billing == resting {
			f.Paragraph(column, sc.season().WhyResting(m.ID), ui.Strong(13).In(paint.Amber))
		}
		showHistory(f, column, m.History)
	})
}

func (sc *Scene) showLineUp(f *ui.Frame, r ui.Rect, m *member) {
	r.CutRight(10)
	p := m.lineUp
	whose := m.ID
	if m.stranger() {
		whose = 0
	}
	if f.Button(r, ui.Button{Label: p.Text, Help: p.Detail, Rule: ui.RuleID(p.Rule), Refusal: cmp.Or(sc.whyFixed(), string(p.WhyNot))}) {
		sc.do(whose, p.ID)
	}
}

// showHistory lists what has happened, the latest episode first.
func showHistory(f *ui.Frame, column *ui.Rect, history season.History) {
	for end := len(history); end > 0; {
		episode := history[end-1].Episode
		start := end
		for start > 0 && history[start-1].Episode == episode {
			start--
		}
		f.Section(column, fmt.Sprintf("Episode %d", episode))
		for _, entry := range history[start:end] {
			f.Paragraph(column, entry.Text, ui.Quiet(13))
		}
		end = start
	}
}

// showProfile draws what a member can do in a game, with its injuries and finds.
func (sc *Scene) showProfile(f *ui.Frame, column *ui.Rect, m *member) {
	column.CutTop(4)
	line := column.CutTop(48)
	gameui.StatLine(f, line, m.Sheet.Stats)
	for i, stat := range m.Sheet.Stats {
		note := sc.glossary.Stat(stat.Name)
		f.Explain(line.Cell(i, len(m.Sheet.Stats), 1, 0), note.Text+". "+note.Detail, ui.RuleID(note.Rule))
	}
	showNotes(f, column, "Injuries", m.career.Injuries, ui.ErrorColour())
	showNotes(f, column, "Attacks", m.Sheet.Attacks, paint.Cream)
	var finds []string
	for _, find := range m.career.Finds {
		finds = append(finds, find.Text)
	}
	if len(finds) > 0 {
		f.Paragraph(column, "Found along the way: "+words.List(finds, "and")+".", ui.Plain(12).In(paint.Amber))
	}
	showNotes(f, column, "Abilities", m.Sheet.Effects, paint.Cream)
}

func showNotes(f *ui.Frame, column *ui.Rect, title string, notes []gamecore.Note, colour color.RGBA) {
	if len(notes) > 0 {
		f.Section(column, title)
	}
	for _, note := range notes {
		f.Link(column.CutTop(19), gameui.Term(note.Term), ui.Strong(13).In(colour))
		f.Paragraph(column, note.Detail, ui.Quiet(12))
		column.CutTop(3)
	}
}

// showCompany draws what the cast holds in common, and how it came by it.
func (sc *Scene) showCompany(f *ui.Frame, column *ui.Rect) {
	var stocks []gamecore.Note
	for _, stock := range sc.season().Stocks() {
		stock.Text = fmt.Sprintf("%s: %d", stock.Text, stock.Count)
		stocks = append(stocks, stock.Note)
	}
	showNotes(f, column, "Held in common", stocks, paint.Cream)
	showHistory(f, column, sc.season().News)
}
