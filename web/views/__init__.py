"""The values that templates show. `scene.py` puts together those of the table page."""
