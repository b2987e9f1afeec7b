"""Grades moves by what the player could see, and makes lessons."""
