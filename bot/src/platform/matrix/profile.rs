//! The bot's own name and picture.

use matrix_sdk::Client;

const NAME: &str = "Chaughts";

/// Sets each unless the operator has. Homeservers name a new account after its id.
pub async fn complete(client: &Client) {
    let account = client.account();
    let completing = async {
        let name = account.get_display_name().await?;
        if name.is_none() || name.as_deref() == client.user_id().map(|user| user.localpart()) {
            account.set_display_name(Some(NAME)).await?;
        }
        if account.get_avatar_url().await?.is_none() {
            account.upload_avatar(&mime::IMAGE_PNG, chaughts_render::avatar()).await?;
        }
        anyhow::Ok(())
    };
    if let Err(error) = completing.await {
        tracing::warn!(%error, "cannot set the bot's name and picture");
    }
}
