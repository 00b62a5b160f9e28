package files

import (
	"bytes"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/ui"
)

// offerPrint opens the dialog that chooses the sections of a print kit, and its paper.
func (m *Manager) offerPrint() {
	e := m.workspace.Episode()
	rules := m.workspace.Rules()
	problems := e.Check()
	if len(problems) == 0 && !e.IsMap() {
		problems = rules.Check(e)
	}
	if !m.checkValid("The kit cannot be printed yet", problems) {
		return
	}
	offered := kit.SectionsOf(rules, e)
	m.dialogs.Open(func(f *ui.Frame) {
		const rowHeight = 30
		r := f.Dialog("Print kit", 620, 216+rowHeight*float64(len(offered)))
		footer := r.CutBottom(42)
		f.Paragraph(&r, "A PDF of what it takes to play this on a real table. Print it at 100%, so that the cut-outs are true to scale. "+
			"Tick the sections that you want, and choose your paper.", ui.Plain(15))
		r.CutTop(12)
		for _, section := range kit.Sections() {
			if slices.Contains(offered, section.ID) {
				m.showSection(f, r.CutTop(rowHeight), section)
			}
		}
		chosen := slices.DeleteFunc(slices.Clone(offered), func(s kit.Section) bool { return m.unprinted[s] })
		papers := []kit.Paper{kit.A4, kit.Letter}
		for i, b := range []ui.Button{{Label: "A4", Main: true, Command: ui.Confirm}, {Label: "Letter"}} {
			if len(chosen) == 0 {
				b.Refusal = "Tick at least one section."
			}
			if m.dialogs.CloseButton(f, footer.Cell(i, 3, 1, 8), b) {
				m.print(rules, e, kit.Options{Paper: papers[i], Sections: chosen})
			}
		}
		m.dialogs.CloseButton(f, footer.Cell(2, 3, 1, 8), ui.Button{Label: "Cancel", Command: ui.Cancel})
	})
}

func (m *Manager) showSection(f *ui.Frame, row ui.Rect, section gamecore.Word[kit.Section]) {
	if f.Check(row.CutLeft(200), ui.Button{Label: section.Name, On: !m.unprinted[section.ID]}) {
		m.unprinted[section.ID] = !m.unprinted[section.ID]
	}
	f.Text(row, section.Help, ui.Quiet(13))
}

func (m *Manager) print(rules gamecore.Ruleset, e *maps.Episode, options kit.Options) {
	doc := m.document()
	request := browse.Request{Title: "Save the print kit", Verb: "Write it", Extensions: []string{".pdf"}, Stem: doc.Stem()}
	m.browse(request, func(path string) {
		var missing kit.Missing
		contents := func() (_ []byte, err error) {
			var data bytes.Buffer
			missing, err = kit.Write(&data, rules, e, options)
			return data.Bytes(), err
		}
		m.dialogs.Write(path, contents, func(written string) {
			m.app.Notify(written)
			if len(missing) > 0 {
				m.dialogs.Report("No font here has these letters", missing.String(), kit.MissingAdvice)
			}
		})
	})
}
