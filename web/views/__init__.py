"""What a viewer may see, built up from permitted fields only. Templates get nothing else."""
