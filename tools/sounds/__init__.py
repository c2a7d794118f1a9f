"""What `tools.make_sounds` plays: a synthesiser, instruments, and a recipe for each cue."""
