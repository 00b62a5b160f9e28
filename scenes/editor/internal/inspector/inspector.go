// Package inspector is the editor's Terrain tab, which shows the exact numbers of the table or the selection.
package inspector

import (
	"fmt"

	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/tools"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Env is what the inspector needs from the editor.
type Env struct {
	Workspace *workspace.Workspace
	Selection *tools.Selection
	Toolbox   Toolbox
	Swatches  *widgets.Swatches
	// InvalidPieces lists the terrain that cannot be laid.
	InvalidPieces func() []int
	// Form adds to a column the form of a zone, an item, a switch or a post.
	Form func(f *ui.Frame, column *ui.Rect, r draft.Ref)
}

// Toolbox has the current tool, whose settings come before the selection's.
type Toolbox interface {
	// Name is that of the tool that was picked from the palette, or "".
	Name() string
	// ShowSettings shows that tool's settings, and reports whether it has any.
	ShowSettings(f *ui.Frame, column *ui.Rect) bool
}

// Tab is the Terrain tab.
type Tab struct {
	Env
	// area is the part of the window that it fills.
	area ui.Rect
	// subject identifies what the tab is showing, to tell when that changes.
	subject string
	pane    ui.ScrollState
	// id is what has been typed for a piece's id, and refusal why that is not accepted.
	id, refusal string
}

// New returns the tab.
func New(env Env) *Tab { return &Tab{Env: env} }

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Terrain", Help: "The table, and the exact numbers of whatever is selected."}
}

// Show fills the tab with the settings of the current tool, or else the selection, or else the table.
func (tab *Tab) Show(f *ui.Frame, r ui.Rect) {
	selected := tab.Selection.Refs
	subject := fmt.Sprint("terrain ", tab.Toolbox.Name(), len(selected), selected[:min(len(selected), 1)])
	if subject != tab.subject {
		*tab = Tab{Env: tab.Env, subject: subject}
	}
	tab.area = r
	f.Form(subject, func() {
		f.Scroll(r, &tab.pane, func(column *ui.Rect) {
			switch {
			case tab.Toolbox.ShowSettings(f, column):
			case len(selected) > 0:
				tab.showSelection(f, column)
			default:
				tab.showTable(f, column)
			}
		})
	})
}
