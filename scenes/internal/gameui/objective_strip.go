package gameui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore/recap"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	chipHeight, chipGap, chipPad = 26, 5, 9
	// stripRows is the most rows that the objectives may take from the table.
	stripRows = 2
)

// ObjectiveStrip is some objectives, laid out along the top of a table.
type ObjectiveStrip struct {
	objectives []recap.Objective
	// chips has a place for each objective that there is room for, and more is that of the count of the rest.
	chips []ui.Rect
	more  ui.Rect
}

func chipStyles() (title, progress ui.Style) {
	return ui.Plain(13), ui.Strong(13).In(paint.Amber).To(ui.End)
}

// LayOutObjectives places objectives at the top of room, those yet to be met first, and cuts their height off it.
func LayOutObjectives(f *ui.Frame, room *ui.Rect, objectives []recap.Objective) ObjectiveStrip {
	const moreWidth = 76
	s := ObjectiveStrip{objectives: slices.Clone(objectives)}
	slices.SortStableFunc(s.objectives, func(a, b recap.Objective) int { return cmp.Compare(a.Turn, b.Turn) })
	for row := 0; row < stripRows && len(s.chips) < len(objectives); row++ {
		line := room.CutTop(chipHeight)
		room.CutTop(chipGap)
		if row == stripRows-1 {
			line.W -= moreWidth + chipGap
		}
		widest := line.W
		for _, o := range s.objectives[len(s.chips):] {
			width := min(chipWidth(f, o), widest)
			if width > line.W {
				break
			}
			s.chips = append(s.chips, line.CutLeft(width))
			line.CutLeft(chipGap)
		}
		s.more = line.CutLeft(moreWidth)
	}
	return s
}

func chipWidth(f *ui.Frame, o recap.Objective) float64 {
	title, _ := chipStyles()
	return 2*chipPad + CheckWidth + f.Width(o.Title(), title) + 1 + progressWidth(f, o)
}

func progressWidth(f *ui.Frame, o recap.Objective) float64 {
	if progressOf(o) == "" {
		return 0
	}
	_, style := chipStyles()
	return f.Width(progressOf(o), style) + chipPad
}

// Show draws the strip, and reports whether it has been clicked.
func (s *ObjectiveStrip) Show(f *ui.Frame) (clicked bool) {
	for i, r := range s.chips {
		o := s.objectives[i]
		title, progress := chipStyles()
		if o.Won() {
			title = ui.Quiet(title.Size)
		}
		f.Card(r)
		help := strings.TrimSuffix(o.Title()+" · "+termsOf(o), " · ")
		clicked = f.Hotspot(r, ui.Button{Label: o.Title(), Detail: termsOf(o), Help: help}) || clicked
		r = r.Inset(chipPad, 0)
		checkObjective(f, &r, o)
		f.Text(r.CutRight(progressWidth(f, o)), progressOf(o), progress)
		f.Text(r, o.Title(), title)
	}
	if rest := len(s.objectives) - len(s.chips); rest > 0 {
		clicked = f.Button(s.more, ui.Button{Label: strconv.Itoa(rest) + " more", Size: 13}) || clicked
	}
	return clicked
}
