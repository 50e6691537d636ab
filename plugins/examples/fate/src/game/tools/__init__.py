"""What the model calls. A docstring here is its manual, and a refusal says what to do next."""
