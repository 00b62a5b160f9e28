package render

// Progress counts the events that the reel's board has had.
func (r *Reel) Progress() int { return r.played }
