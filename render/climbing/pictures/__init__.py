"""The climbing games' pictures. They are 800 px wide and a phone shows them at about 330, so no text is under 24 px."""
