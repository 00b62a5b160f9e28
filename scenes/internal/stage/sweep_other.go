//go:build !linux

package stage

func trimHeap() {}
