"""What outlasts a build: loaded batches, remembered rows and published marts."""
