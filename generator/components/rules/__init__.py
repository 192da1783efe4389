"""Rule sheets: blocks become strips, and strips flow into columns and pages."""
