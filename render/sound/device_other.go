//go:build !linux && !windows

package sound

// hasDevice takes one for granted: a Mac has a loudspeaker built in, and the system follows changes of output.
func hasDevice() bool { return true }
