package render

// Progress returns the number of events that have been applied to the board.
func (a *Animator) Progress() int { return a.played }
